"""Options that mean the same wherever they apply."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

game = click.option(
    "--game", metavar="NAME|FOLDER", help="psirun (the default), cbrpnk, or your own pack's folder or .zip."
)
lang = click.option("--lang", metavar="CODE", help="The language to print in, such as fr.")
force = click.option("--force", is_flag=True, help="Replace a saved game, or a PDF that has been typed into.")
quiet = click.option("--quiet", is_flag=True, help="Say nothing but warnings and errors.")
watch = click.option("--watch", is_flag=True, help="Do it again whenever an input is saved. Ctrl+C stops.")
questions = click.option("--questions", type=int, metavar="N", help="Question slots on a Runner Sheet.")
convention = click.option(
    "--convention", is_flag=True, help="For strangers: the short game, and in a kit a sign and name tents."
)
pregens = click.option("--pregens", is_flag=True, help="Add the ready-made Runners, for latecomers.")
encoding = click.option(
    "--encoding", metavar="NAME", help="For text that is not Unicode or Windows-1252: mac-roman, cp1250, ..."
)
fillable = click.option("--fillable", is_flag=True, help="Add form fields, to type into and read back.")
large_print = click.option("--large-print", is_flag=True, help="Set everything at 16 pt or more.")


def printing(command: Command) -> Command:
    """The options of every command that prints."""
    shared = [
        click.option(
            "-o", "--output", metavar="PATH", help="The file, or a folder for PNG. Default: in output/."
        ),
        game,
        lang,
        click.option(
            "--paper", metavar="SIZE", help="letter, a4, a3, tabloid; for trail, card. Default: by locale."
        ),
        click.option(
            "--margin", type=float, metavar="MM", help="For a printer that cannot reach 6 mm from the edge."
        ),
        click.option("--format", metavar="pdf|png|html", help="Default: as the output is named, or pdf."),
        click.option("--dpi", type=int, default=150, metavar="N", help="Sharpness of a PNG. Default: 150."),
        click.option("--font", multiple=True, metavar="FILE", help="A font for letters that ours lack."),
        click.option("--open", is_flag=True, help="Open the result when it is done."),
        watch,
        force,
        quiet,
    ]
    for option in reversed(shared):
        command = option(command)
    return command
