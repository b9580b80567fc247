"""`psirun-print doctor`."""

import click


@click.command("doctor", epilog="Example: psirun-print doctor")
def command() -> None:
    """Say what is installed, what is missing and how to get it."""
    from psirun_print.jobs.doctor import diagnose

    ready = True
    for subject, state, cure, needed in diagnose():
        verdict = "ok" if not cure else "MISSING" if needed else "note"
        click.echo(f"{verdict:<8}{subject:<19} {state}")
        if cure:
            click.echo(f"{'':<28}{cure}")
        ready = ready and not (cure and needed)
    click.echo("Ready to print." if ready else "Not ready to print: mend what is marked MISSING.")
