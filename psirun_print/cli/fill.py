"""`psirun-print fill`."""

from typing import Any

import click

from psirun_print.cli import options
from psirun_print.cli.running import print_job


@click.command("fill", epilog="Example: psirun-print fill game.yaml --next-session --trail")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option("--gm", is_flag=True, help="Add the Chasers' secrets, on a page of their own.")
@click.option("--only", multiple=True, metavar="NAME", help="Just this Runner's or player's sheet.")
@click.option("--next-session", is_flag=True, help="Drop harm that lasts a scene or a session.")
@click.option("--trail", is_flag=True, help="Add the Trail's map and cards.")
@options.fillable
@options.large_print
@options.printing
def command(sources: tuple[str, ...], **chosen: Any) -> None:
    """Print everyone's sheet as they left it.

    A SOURCE is a saved game, a filled PDF, a spreadsheet or an export from an online table.
    """
    print_job("fill", sources, chosen)
