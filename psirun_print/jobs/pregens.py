"""A pack's ready-made Runners."""

from dataclasses import replace

from psirun_print.jobs.run import Run
from psirun_print.pages import Copy, Variant
from psirun_print.problems import refuse


def ready_made(run: Run, variant: Variant) -> list[Copy]:
    """Their sheets, with as many question slots as the blank ones that they go with."""
    from psirun_print.saves.format import Selection
    from psirun_print.saves.importing.importers import gather, open_source

    if (path := run.pack.find("saves/pregens.yaml")) is None:
        raise refuse(
            f"{run.pack.manifest.title} has no ready-made Runners; add saves/pregens.yaml to the pack"
        )
    gathering = gather([open_source(path, run.warnings)], run.pack, run.warnings)
    saved = gathering.saved()
    if not saved.save.runners:
        raise refuse("there are no Runners here; add one under 'runners:'", saved.tree.place)
    # No memo: these Runners come from nobody's save, and read back as newcomers.
    request = Selection(range(len(saved.save.runners)))
    if slots := variant.get("questions"):
        saved = replace(saved, save=saved.save.model_copy(update={"question_slots": slots}))
    heading = run.pack.wording("packing")["file"]["pieces"]["pregens"]["title"]
    copies = gathering.game.copies(saved, run.pack, request)
    return [replace(copy, bookmark=(heading, *copy.bookmark[-1:])) for copy in copies]
