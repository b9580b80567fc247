"""Each command's arguments, its help, and what it says when it is done. A job is imported when it is run."""

import shlex
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from psirun_print.cli import console
from psirun_print.cli.options import with_options
from psirun_print.cli.running import print_job
from psirun_print.options import options_of
from psirun_print.problems import counted

_KINDS = click.Choice(["game", "pack", "order"], case_sensitive=False)


@with_options("app", example="my-games")
@click.argument("folder", default=".")
def app(folder: str, port: int | None, no_open: bool) -> None:
    """Do it all in your browser, with forms beside the real pages.

    FOLDER is where your games are kept. Default: this one.
    """
    from psirun_print.app.server.serving import running_at, serve

    advice = "Open that address in your browser, and leave this window open. Ctrl+C stops."
    if port is None and running_at(folder):
        advice = "The app is already running on this folder, in another window. That is its address."

    def ready(address: str) -> None:
        click.echo(address)
        click.echo(advice, err=True)

    serve(folder, port=port, open=not no_open, ready=ready)


@with_options("kit", example="--tables 3 --players 5 --convention")
@click.argument("order", required=False)
def kit(order: str | None, **chosen: Any) -> None:
    """Print a blank kit, collated by table.

    ORDER is a file that lists tables which differ; `psirun-print new order order.yaml` starts one.
    """
    print_job("kit", [order] if order else [], chosen)


@with_options("sheet", example="runner --copies 5 --questions 4")
@click.argument("names", nargs=-1, metavar="[NAME]...")
def sheet(names: tuple[str, ...], **chosen: Any) -> None:
    """Print single blank sheets, or list them."""
    if names or chosen["pregens"]:
        return print_job("sheet", names, chosen)
    from psirun_print.engine.kits import sheet_titles
    from psirun_print.packs.loading.loader import load_pack

    titles = sheet_titles(load_pack(chosen["game"], chosen["lang"]))
    return click.echo("\n".join(f"{name:<14}{title}" for name, title in titles.items()))


@with_options("fill", example="game.yaml --next-session --trail")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
def fill(sources: tuple[str, ...], **chosen: Any) -> None:
    """Print everyone's sheet as they left it.

    A SOURCE is a saved game, a filled PDF, a spreadsheet or an export from an online table.
    With --format html, the sheets work on a phone.
    """
    print_job("fill", sources, chosen)


@with_options("trail", example="game.yaml --since 12 --blank 8 --card a7")
@click.argument("source", required=False)
def trail(source: str | None, **chosen: Any) -> None:
    """Print Trail cards, or a map of the Trail.

    SOURCE is a saved game, a spreadsheet, or a text file with a locale on each line. With none, this prints a
    blank deck. --paper card gives one card a page, for feeding real index cards.
    """
    print_job("trail", [source] if source else [], chosen)


@with_options("deck", example="gear.csv --card poker --backs fold")
@click.argument("file")
def deck(file: str, **chosen: Any) -> None:
    """Print any list as a deck of cards.

    FILE is a spreadsheet, YAML, or a text file with a name on each line; or the name of a deck in the pack.
    Its columns are name, type, text, picture, copies and back. Any other is a small figure, such as a cost.
    """
    print_job("deck", [file], chosen)


@with_options("convert", example="game.yaml wren.pdf --in-place")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
def convert(sources: tuple[str, ...], quiet: bool, **chosen: Any) -> None:
    """Merge sources into one tidy saved game.

    A SOURCE is a saved game, a filled PDF, a spreadsheet or an export from an online table. A later one
    updates an earlier one. No source is changed, except with --in-place.
    """
    from psirun_print.jobs.convert import convert

    with console.progress_line(quiet=quiet):
        done = convert(*sources, **chosen)
    console.warn(done.warnings)
    for change in () if quiet else done.changes:
        click.echo(change, err=True)
    if done.file is None:
        click.echo(done.text.encode(), nl=False)  # bytes, so that it is UTF-8 on any console
    elif not quiet:
        runners = counted(done.runners, done.noun)
        kept = f" (the previous version is {done.backup.name})" if done.backup else ""
        click.echo(f"{click.format_filename(done.file)}: {runners}{kept}; print it with `psirun-print fill`")


@with_options("check", example="my-rules.md --game psirun --strict")
@click.argument("files", nargs=-1, metavar="[FILE]...")
def check(files: tuple[str, ...], format: str | None, strict: bool, **chosen: Any) -> None:
    """Find contradictions in a rules text, or in a pack.

    FILE is Markdown, plain text, HTML, .docx, .odt or a PDF with text. With no FILE, the pack is checked.
    """
    from psirun_print.jobs.check import check

    style = options_of("check")["format"]
    writer = import_module(f"psirun_print.checker.formats.{style.checked(format or style.default)}")
    with console.progress_line(quiet=False):
        report = check(files, **chosen)
    console.warn(report.notes)
    # An excerpt may have letters that a Windows pipe's code page lacks.
    code_page = sys.stdout.encoding or "utf-8"
    click.echo(writer.write(report).encode(code_page, "replace").decode(code_page))
    if report.errors or (strict and report.warnings):
        sys.exit(console.FOUND_ERRORS)


@with_options("new", example="game friday.yaml")
@click.argument("kind", type=_KINDS, metavar="game|pack|order")
@click.argument("path")
def new(kind: str, path: str, example: bool, game: str | None, force: bool, quiet: bool) -> None:
    """Start a saved game, a pack of house rules, or an order for several tables.

    For a whole game of your own: new pack NAME --game blank
    """
    from psirun_print.jobs.starter import new_game, new_order, new_pack

    if kind == "game":
        made, knows_its_pack = new_game(Path(path), game, example=example, force=force)
        chosen = "" if knows_its_pack else f" --game {shlex.quote(str(game))}"
        said = f"{made}: a saved game; edit it, then run: psirun-print fill {shlex.quote(str(made))}{chosen}"
    elif kind == "order":
        if example:
            raise click.UsageError("a new order is an example already; drop --example")
        made = new_order(Path(path), game, force=force)
        said = f"{made}: an order; edit it, then run: psirun-print kit {shlex.quote(str(made))}"
    else:
        if example:
            raise click.UsageError("--example is for a game; the example pack is: --game burnout")
        said = f"{path}: a pack; edit its files, then run: psirun-print kit --game {shlex.quote(path)}\n"
        said += f"The stock files to copy keys from are in {new_pack(Path(path), game)[-1]}"
    if not quiet:
        click.echo(said)


@with_options("schema", example="game -o game.schema.json")
@click.argument("kind", type=_KINDS, metavar="game|pack|order")
def schema(kind: str, output: str | None, game: str | None, force: bool) -> None:
    """Give a JSON Schema, for completion in an editor."""
    from psirun_print.jobs.schema import schema

    click.echo(schema(kind, game, output, force=force))


@with_options("doctor", example="")
def doctor() -> None:
    """Say what is installed, what is missing and how to get it."""
    from psirun_print.jobs.doctor import diagnose

    ready = True
    for subject, state, cure, needed in diagnose():
        verdict = "ok" if not cure else "MISSING" if needed else "note"
        click.echo(f"{verdict:<8}{subject:<19} {state}" + (cure and f"\n{'':<28}{cure}"))
        ready = ready and not (cure and needed)
    click.echo("Ready to print." if ready else "Not ready to print: mend what is marked MISSING.")


COMMANDS = {
    str(it.name): it for it in (app, kit, sheet, fill, trail, deck, convert, check, new, schema, doctor)
}
