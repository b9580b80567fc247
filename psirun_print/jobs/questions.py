"""How many question slots a Runner Sheet is printed with."""

from psirun_print.jobs.run import Run
from psirun_print.pages import Variant
from psirun_print.problems import Problem, refuse


def question_variant(run: Run, questions: int | None, *, convention: bool = False) -> Variant:
    """The choices that `--questions` and `--convention` stand for. One slot too few is only a warning."""
    limits = run.pack.rules.counts.get("questions")
    if not limits or not {"least", "most"} <= limits.keys():
        if questions is not None or convention:
            raise refuse(f"{run.pack.manifest.title} has no questions; drop --questions and --convention")
        return {}
    least, most = limits["least"], limits["most"]
    if questions is None:
        questions = limits.get("convention", least) if convention else most
    if not max(1, least - 1) <= questions <= most:
        raise refuse(f"--questions is {questions}; use {least} to {most}")
    if questions < least:
        message = f"the rules ask for at least {least} questions; {questions} makes a very short game"
        run.warnings.append(Problem(None, message))
    return {"questions": questions, "convention": convention}
