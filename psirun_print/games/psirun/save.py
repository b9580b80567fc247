"""The model of a Psi*Run saved game, format 1."""

from typing import Annotated

from pydantic import Field

from psirun_print.saves.model import BaseRunner, BaseSave, Current, OneOf, Record, Reference

RUNNING = "running"
CO_GM = ("dead", "disappeared")  # their players may join the GM
ENDS_WITH_SESSION = ("scene", "session")

_HARM_COUNTS = (
    *((word, 0) for word in ("0", "no", "none", "false", "-", "unharmed", "unhurt")),
    *((word, 1) for word in ("1", "yes", "true", "impaired")),
    *((word, 2) for word in ("2", "-1", "doubly", "doubly impaired")),
    ("3", 3),
)
_WHERE = "a locale's name, its id, or its number from 1"


class Question(Record):
    main = "question"
    synonyms = {"q": "question", "a": "answer"}

    question: str = ""
    answer: str = Field(default="", description="Leave it out while the question is open.")


class Harm(Record):
    main = "note"

    note: str = Field(default="", description="What happened.")
    lasts: Annotated[str, OneOf("durations")] = Field(
        default="", description="How long it impairs the Runner."
    )


class Runner(BaseRunner):
    main = "name"
    synonyms = {"endgame": "crossroads", "endgames": "crossroads", "crossroad": "crossroads"}

    name: str = Field(default="", description="A Runner may not know it.")
    player: str = ""
    age: str = Field(default="", description="Apparent age, as text.")
    power: str = ""
    mirror: str = Field(default="", description="What the Runner sees in the mirror.")
    questions: list[Question] = Field(default=[], description="Each is a text, or a question and its answer.")
    harm: Annotated[list[Harm], Current(_HARM_COUNTS)] = Field(
        default=[], description="One entry is impaired, two are doubly impaired."
    )
    status: Annotated[str, OneOf("statuses", also=(RUNNING,))] = ""
    at: Annotated[str, Reference()] = Field(default="", description=f"Where the Runner is: {_WHERE}.")
    crossroads: Annotated[str, OneOf("crossroads", by_name=True)] = Field(
        default="", description="The chosen ending."
    )

    @property
    def answered(self) -> int:
        return sum(bool(question.answer) for question in self.questions)


class Chasers(Record):
    look: str = ""
    method: str = ""
    technology: str = ""
    notes: list[str] = Field(default=[], description="What everyone knows.")
    secrets: list[str] = Field(default=[], description="The Chaser card. Printed only with --gm.")
    at: Annotated[list[str], Current(), Reference()] = Field(default=[], description=f"Each is {_WHERE}.")


class Locale(Record):
    main = "name"
    synonyms = {"locale": "name"}
    numbered = True

    name: str = ""
    id: str = Field(default="", description="A short name to refer to it by.")
    sources: Annotated[list[str] | None, Current(), Reference()] = Field(
        default=None,
        alias="from",
        description=f"Each is {_WHERE}. Left out, it is the locale before this one.",
    )
    note: str = ""


class Save(BaseSave):
    setting: str = Field(default="", description="Where and when.")
    question_slots: int | None = Field(default=None, ge=1, le=99, description="4 for a convention game.")
    runners: list[Runner] = []
    chasers: Chasers = Field(default_factory=Chasers)
    trail: list[Locale] = Field(default=[], description="The locales in order. The first is the crash.")
