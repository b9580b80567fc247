"""`psirun-print new`."""

import click

from psirun_print.cli import console, options


@click.command("new", epilog="Example: psirun-print new game friday.yaml")
@click.argument("kind", type=click.Choice(["game", "pack"], case_sensitive=False), metavar="game|pack")
@click.argument("path")
@click.option("--example", is_flag=True, help="Start from a whole game in mid-play, not an empty one.")
@options.game
@options.force
@options.quiet
def command(kind: str, path: str, example: bool, game: str | None, force: bool, quiet: bool) -> None:
    """Start a saved game, or a pack of house rules."""
    import shlex
    from pathlib import Path

    from psirun_print.jobs.starter import new_game, new_pack

    def start() -> None:
        if kind == "game":
            made = str(new_game(Path(path), game, example=example, force=force))
            said = f"{made}: a saved game; edit it, then run: psirun-print fill {shlex.quote(made)}"
        else:
            stock = new_pack(Path(path), game)
            said = (
                f"{path}: a pack; edit its files, then run: psirun-print kit --game {shlex.quote(path)}\n"
                f"The stock files to copy keys from are in {stock[-1]}"
            )
        if not quiet:
            click.echo(said)

    if example and kind == "pack":
        raise click.UsageError("--example is for a game; the example pack is: --game burnout")
    console.or_exit(start)
