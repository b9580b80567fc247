"""`psirun-print trail`."""

from typing import Any

import click

from psirun_print.cli import options
from psirun_print.cli.running import print_job


@click.command("trail", epilog="Example: psirun-print trail game.yaml --since 12 --blank 8 --card a7")
@click.argument("source", required=False)
@click.option("--blank", type=int, metavar="N", help="Add cards to write on.")
@click.option("--prompts", type=int, metavar="N", help="Add ready-made locales, and a crash for a new game.")
@click.option("--prompts-from", metavar="FILE", help="Print your own list of prompts, or deal from it.")
@click.option("--seed", type=int, metavar="N", help="Another number deals other prompts. Default: 1.")
@click.option("--since", type=int, metavar="N", help="Only the cards after number N.")
@click.option("--map", is_flag=True, help="Draw the Trail and its tokens in place of its cards.")
@click.option("--card", default="3x5", metavar="SIZE", help="3x5 (the default), 4x6, a7, a6, poker or WxHmm.")
@click.option(
    "--backs",
    metavar="long|short|fold",
    help="Add backs: for a printer that flips on this edge, or to fold and glue.",
)
@click.option("--fronts-first", is_flag=True, help="All fronts, then all backs, to turn the stack by hand.")
@click.option(
    "--back-offset", metavar="X,Y", help="Move the backs right and up, in mm; see `sheet calibration`."
)
@click.option("--bleed", type=float, default=0, metavar="MM", help="Add bleed for a print shop, usually 3.")
@options.encoding
@options.large_print
@options.printing
def command(source: str | None, **chosen: Any) -> None:
    """Print Trail cards, or a map of the Trail.

    SOURCE is a saved game, a spreadsheet, or a text file with a locale on each line. With none, this prints a
    blank deck. --paper card gives one card a page, for feeding real index cards.
    """
    print_job("trail", [source] if source else [], chosen)
