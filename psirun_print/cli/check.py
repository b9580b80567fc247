"""`psirun-print check`."""

import sys
from importlib import import_module

import click

from psirun_print.cli import options

FOUND_ERRORS = 1


@click.command("check", epilog="Example: psirun-print check my-rules.md --game psirun --strict")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--game",
    metavar="NAME|FOLDER",
    help="psirun (the default), cbrpnk, your own pack, or none to hold a text against itself.",
)
@click.option("--lang", metavar="CODE", help="Default: the text's own language, or all of the pack's.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"], case_sensitive=False),
    default="text",
    help="How to write the findings. Default: text.",
)
@options.encoding
@click.option("--against", metavar="FILE", help="A translation of FILE, whose tables must agree with it.")
@click.option("--list", "lists", is_flag=True, help="Show each table that was read, and why any was skipped.")
@click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")
def command(
    files: tuple[str, ...],
    game: str | None,
    lang: str | None,
    style: str,
    encoding: str | None,
    against: str | None,
    lists: bool,
    strict: bool,
) -> None:
    """Find contradictions in a rules text, or in a pack.

    FILE is Markdown, plain text, HTML, .docx, .odt or a PDF with text. With no FILE, the pack is checked.
    """
    from psirun_print.cli import console
    from psirun_print.jobs.check import check

    def work() -> None:
        with console.progress_line(quiet=False):
            report = check(files, game=game, lang=lang, against=against, list=lists, encoding=encoding)
        console.warn(report.notes)
        written = import_module(f"psirun_print.checker.formats.{style}").write(report)
        # An excerpt may have letters that a Windows pipe's code page lacks.
        code_page = sys.stdout.encoding or "utf-8"
        click.echo(written.encode(code_page, "replace").decode(code_page))
        if report.errors or (strict and report.warnings):
            sys.exit(FOUND_ERRORS)

    console.or_exit(work)
