"""Single blank sheets, by name."""

from collections.abc import Sequence
from typing import Unpack

from psirun_print import limits
from psirun_print.jobs.cutouts import with_cards
from psirun_print.jobs.delivery import deliver
from psirun_print.jobs.options import Options, Printed
from psirun_print.jobs.pregens import ready_made
from psirun_print.jobs.questions import question_variant
from psirun_print.jobs.run import Run
from psirun_print.jobs.sides import advice_for
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Page
from psirun_print.problems import refuse, suggest


def sheet(
    *names: str,
    copies: int = 1,
    questions: int | None = None,
    convention: bool = False,
    pregens: bool = False,
    **options: Unpack[Options],
) -> Printed:
    """Print blank sheets: `sheet("risk", "runner", copies=2)`."""
    run = Run(**options)
    pack = run.pack
    chosen = [_offered(name, pack) for name in names]
    if not (chosen or pregens):
        raise refuse(f"name a sheet; {suggest('', sheet_titles(pack))}")
    if not 1 <= copies <= limits.RUNNERS:
        raise refuse(f"--copies is {copies:,}; use 1 to {limits.RUNNERS:,}")
    variant = question_variant(run, questions, convention=convention)
    titles = [pack.title_of(name) for name in chosen]
    sheets = [
        Copy(name, variant=variant, title=title, bookmark=() if number else (title,))
        for name, title in zip(chosen, titles, strict=True)
        for number in range(copies)
    ]
    if pregens:
        sheets += ready_made(run, variant)
        titles.append(sheets[-1].bookmark[0])
    tagged = len(sheets) == 1 and not pregens and run.format == "pdf" and not run.fillable
    items: Sequence[Copy | Page] = sheets
    if run.format != "html":
        items = [page for pages in with_cards(run, sheets, tagged=tagged) for page in pages]
    return deliver(
        run,
        items,
        stem="-".join([pack.name, *dict.fromkeys(chosen), *["pregens"] * pregens]),
        title=f"{pack.manifest.title}: {', '.join(titles)}",
        advice=advice_for(chosen, pack, run.medium),
        tagged=tagged,
    )


def sheet_titles(pack: Pack) -> dict[str, str]:
    """The sheets that a pack offers, by name."""
    return {name: pack.title_of(name) for name, spec in pack.manifest.sheets.items() if spec.listed}


def _offered(name: str, pack: Pack) -> str:
    offered = {key.casefold(): key for key, spec in pack.manifest.sheets.items() if spec.listed}
    if found := offered.get(name.casefold().replace("_", "-")) or offered.get(name.casefold()):
        return found
    raise refuse(f"{pack.manifest.title} has no sheet '{name}'; {suggest(name, offered.values())}")
