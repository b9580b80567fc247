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
@click.option("--piece", multiple=True, metavar="NAME", help="Just runners, chasers, recap, map or cards.")
@click.option("--changed-since", metavar="OLD", help="Just what differs from this earlier save.")
@click.option("--each", is_flag=True, help="Write a file for each Runner, to send out.")
@click.option("--keepsake", is_flag=True, help="Print a finished game as the Chasers' case file.")
@click.option("--booklet", is_flag=True, help="The keepsake, to fold and staple.")
@click.option("--flip", metavar="short|long", help="The edge a booklet is turned on. Default: short.")
@options.fillable
@options.large_print
@options.encoding
@options.printing
def command(sources: tuple[str, ...], **chosen: Any) -> None:
    """Print everyone's sheet as they left it.

    A SOURCE is a saved game, a filled PDF, a spreadsheet or an export from an online table.
    With --format html, the sheets work on a phone.
    """
    print_job("fill", sources, chosen)
