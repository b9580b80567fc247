"""`psirun-print kit`."""

from typing import Any

import click

from psirun_print.cli import options
from psirun_print.cli.running import print_job


@click.command("kit", epilog="Example: psirun-print kit --tables 3 --players 5 --convention")
@click.argument("order", required=False)
@click.option("--tables", type=int, default=1, metavar="N", help="How many tables. Default: 1.")
@click.option(
    "--players", type=int, default=5, metavar="N", help="Players at each, besides the GM. Default: 5."
)
@click.option("--cards", type=int, default=0, metavar="N", help="Blank Trail cards to print for each table.")
@click.option("--card", default="3x5", metavar="SIZE", help="3x5 (the default), 4x6, a7, a6, poker or WxHmm.")
@options.questions
@options.convention
@options.pregens
@click.option("--refill", is_flag=True, help="Only what a game uses up.")
@options.encoding
@options.fillable
@options.large_print
@options.printing
def command(order: str | None, **chosen: Any) -> None:
    """Print a blank kit, collated by table.

    ORDER is a file that lists tables which differ; `psirun-print new order order.yaml` starts one.
    """
    print_job("kit", [order] if order else [], chosen)
