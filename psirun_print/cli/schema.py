"""`psirun-print schema`."""

import click

from psirun_print.cli import options


@click.command("schema", epilog="Example: psirun-print schema game -o game.schema.json")
@click.argument("kind", type=click.Choice(["game", "pack"], case_sensitive=False), metavar="game|pack")
@click.option("-o", "--output", metavar="PATH", help="A file to write. Default: standard output.")
@options.game
@options.force
def command(kind: str, output: str | None, game: str | None, force: bool) -> None:
    """Give a JSON Schema, for completion in an editor."""
    from psirun_print.cli.console import or_exit
    from psirun_print.jobs.schema import schema_text, write_schema

    def give() -> None:
        text = schema_text(kind, game)
        if output:
            click.echo(f"{write_schema(text, output, force=force)}: a JSON Schema; point your editor at it")
        else:
            click.echo(text)

    or_exit(give)
