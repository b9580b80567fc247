"""`psirun-print convert`."""

from typing import Any

import click

from psirun_print.cli import options


@click.command("convert", epilog="Example: psirun-print convert game.yaml wren.pdf --in-place")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option(
    "-o", "--output", metavar="PATH", help="A .yaml or .json file. Default: JSON on standard output."
)
@click.option("--in-place", is_flag=True, help="Update the first source, keeping its comments and a backup.")
@click.option("--next-session", is_flag=True, help="Drop harm that lasts a scene or a session.")
@options.game
@options.lang
@options.encoding
@options.force
@options.quiet
def command(sources: tuple[str, ...], quiet: bool, **chosen: Any) -> None:
    """Merge sources into one tidy saved game.

    A SOURCE is a saved game, a filled PDF, a spreadsheet or an export from an online table. A later one
    updates an earlier one. No source is changed, except with --in-place.
    """
    from psirun_print.cli import console
    from psirun_print.jobs.convert import convert

    def work() -> None:
        with console.progress_line(quiet=quiet):
            converted = convert(*sources, **chosen)
        console.warn(converted.warnings)
        for change in () if quiet else converted.changes:
            click.echo(change, err=True)
        if converted.file is None:
            click.echo(converted.text.encode(), nl=False)  # bytes, so that it is UTF-8 on any console
        elif not quiet:
            runners = f"{converted.runners:,} Runner{'s' * (converted.runners != 1)}"
            kept = f" (the previous version is {converted.backup.name})" if converted.backup else ""
            click.echo(
                f"{click.format_filename(converted.file)}: {runners}{kept}; print it with `psirun-print fill`"
            )

    console.or_exit(work)
