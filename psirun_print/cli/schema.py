"""`psirun-print schema`."""

import click

from psirun_print.cli import console, options


@click.command("schema", epilog="Example: psirun-print schema game -o game.schema.json")
@click.argument(
    "kind", type=click.Choice(["game", "pack", "order"], case_sensitive=False), metavar="game|pack|order"
)
@click.option("-o", "--output", metavar="PATH", help="A file to write. Default: standard output.")
@options.game
@options.force
def command(kind: str, output: str | None, game: str | None, force: bool) -> None:
    """Give a JSON Schema, for completion in an editor."""
    from psirun_print.jobs.schema import schema

    console.or_exit(lambda: click.echo(schema(kind, game, output, force=force)))
