"""`python -m psirun_print`."""

from psirun_print.cli import main

main(prog_name="psirun-print")
