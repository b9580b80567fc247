"""The model of a Psi*Run saved game, format 1."""

from functools import cached_property
from itertools import count
from typing import Annotated

from msgspec import Meta, field

from psirun_print.saves.model import BaseRunner, BaseSave, Current, OneOf, Record, Reference, Shown

RUNNING = "running"
CO_GM = ("dead", "disappeared")  # their players may join the GM
ENDS_WITH_SESSION = ("scene", "session")

_HARM_COUNTS = (
    *((word, 0) for word in ("0", "no", "none", "false", "-", "unharmed", "unhurt")),
    *((word, 1) for word in ("1", "yes", "true", "impaired")),
    *((word, 2) for word in ("2", "-1", "doubly", "doubly impaired")),
    ("3", 3),
)
_LOCALE = Reference("trail")
_Token = Annotated[int, Meta(ge=1, le=999)]
_Place = Annotated[int, Meta(ge=1, le=999)]  # in the order of finishing
_Slots = Annotated[int, Meta(ge=1, le=99)]


class Question(Record, frozen=True):
    main = noun = "question"
    synonyms = {"q": "question", "a": "answer"}

    question: Annotated[str, Shown("runner.fields.question", "question_{}", headings="question, q")] = ""
    answer: Annotated[str, Shown("runner.fields.answer", "answer_{}", long=True, headings="answer, a")] = ""


class Harm(Record, frozen=True):
    main, noun = "note", "harm"

    note: Annotated[str, Shown("runner.fields.harm", headings="harm")] = ""
    lasts: Annotated[str, OneOf("durations"), Shown("runner.fields.lasts", "harm_{}_*", headings="lasts")] = (
        ""
    )


class Runner(BaseRunner, frozen=True):
    main = "name"
    synonyms = {"endgame": "crossroads", "endgames": "crossroads", "crossroad": "crossroads"}

    name: Annotated[str, Shown("runner.fields.name", headings="runner, runner name")] = ""
    player: Annotated[str, Shown("runner.fields.player", headings="player name")] = ""
    age: Annotated[str, Shown("runner.fields.age", headings="apparent age, how old")] = ""
    pronouns: Annotated[str, Shown("runner.fields.pronouns", optional=True)] = ""
    token: Annotated[_Token | None, Shown("runner.fields.token", optional=True)] = None
    power: Annotated[str, Shown("runner.fields.power", long=True)] = ""
    mirror: Annotated[str, Shown("runner.fields.mirror", long=True)] = ""
    questions: Annotated[list[Question], Shown("runner.questions.heading")] = []
    harm: Annotated[list[Harm], Current(_HARM_COUNTS), Shown("recap.surplus.harm", "harm_{}")] = []
    status: Annotated[str, OneOf("statuses", also=(RUNNING,)), Shown("recap.columns.state", "status_*")] = ""
    at: Annotated[str, _LOCALE, Shown("runner.fields.at")] = ""
    finished: Annotated[_Place | None, Shown(box="")] = None
    crossroads: Annotated[
        str, OneOf("crossroads", by_name=True), Shown("rules.terms.crossroads", "crossroads_*")
    ] = ""

    @property
    def answered(self) -> int:
        return len([question for question in self.questions if question.answer])


class Chasers(Record, frozen=True):
    look: Annotated[str, Shown("chaser.traits.look.name", long=True)] = ""
    method: Annotated[str, Shown("chaser.traits.method.name", long=True)] = ""
    technology: Annotated[str, Shown("chaser.traits.technology.name", long=True)] = ""
    notes: Annotated[list[str], Shown("chaser.notes.name", long=True)] = []
    secrets: Annotated[list[str], Shown("secrets.title", long=True, secret=True)] = []
    at: Annotated[list[str], Current(), _LOCALE, Shown("chaser.at", apart=" · ")] = []


class Locale(Record, frozen=True):
    main, noun = "name", "locale"
    synonyms = {"locale": "name"}

    name: Annotated[str, Shown(headings="locales")] = ""
    id: str = ""
    sources: Annotated[list[str] | None, Current(), _LOCALE] = field(default=None, name="from")
    note: Annotated[str, Shown(long=True, headings="notes")] = ""
    picture: Annotated[str, Shown(picture=True)] = ""


class Save(BaseSave, frozen=True, dict=True):
    setting: Annotated[str, Shown("recap.setting", "game_setting", unseen=True)] = ""
    question_slots: Annotated[_Slots | None, Shown(box="game_question_slots", unseen=True)] = None
    play_on: bool = False
    runners: Annotated[list[Runner], Shown("rules.terms.runners")] = []
    chasers: Annotated[Chasers, Shown("rules.terms.chasers")] = field(default_factory=Chasers)
    trail: Annotated[list[Locale], Shown("rules.terms.trail")] = []

    def token_of(self, index: int) -> int:
        """A Runner's own token, or else the place in the list, or the first one that is free."""
        return self._tokens[index]

    @cached_property
    def _tokens(self) -> list[int]:
        chosen = {runner.token for runner in self.runners}
        by_place = [
            runner.token or (0 if number in chosen else number)
            for number, runner in enumerate(self.runners, 1)
        ]
        taken = set(by_place)
        free = (number for number in count(1) if number not in taken)
        return [token or next(free) for token in by_place]
