"""The model of vocabulary.yaml: how people write about a game. The facts themselves are in rules.yaml."""

from pydantic import Field

from psirun_print.packs.rules import PackModel


class FirstSay(PackModel):
    phrases: list[str] = Field(
        default=[], description="Words that mean 'has first say', the game's own first."
    )
    speakers: dict[str, list[str]] = Field(
        default={}, description="Other names for each entry of `first_say`."
    )
    you: str | None = Field(default=None, description="Who 'you' is in a rules text.")
    you_on: dict[str, str] = Field(default={}, description="The wording files that speak to someone else.")


class TableWords(PackModel):
    names: list[str] = Field(default=[], description="Other titles that the table goes by.")
    subjects: list[str] = Field(default=[], description="Words that show a sentence is about this table.")
    rows: dict[str, list[str]] = Field(
        default={}, description="For each row, words that show its outcome is meant."
    )


class CountWords(PackModel):
    """A number of the rules, such as `questions.most`, and how a sentence that states it is known."""

    nouns: list[str] = Field(min_length=1, description="What is counted.")
    near: list[str] = Field(default=[], description="One of these must be in the sentence or just before it.")
    unless: list[str] = Field(default=[], description="None of these may be in the sentence.")
    least: str | None = None
    most: str | None = None
    exactly: str | None = None


class ListWords(PackModel):
    cost: list[str] = Field(default=[], description="The units that the entries' `cost` is given in.")
    count: list[str] = Field(default=[], description="The units that the entries' `count` is given in.")
    names: dict[str, list[str]] = Field(default={}, description="Other names that an entry goes by.")
    about: list[str] = Field(default=[], description="What the entries' texts are rules about, such as dice.")


class CostWords(PackModel):
    """A cost that is one of the rules' `numbers`, and not on a list."""

    names: list[str] = Field(min_length=1, description="What is paid for.")
    units: list[str] = Field(min_length=1)
    exactly: str


class VariantWords(PackModel):
    """Wording that is printed when the switch `job.NAME` is on, and the numbers that hold then."""

    job: dict[str, str] = Field(default={}, description="The number of the rules that each `job.` value is.")
    limits: dict[str, str] = Field(default={}, description="The number that may stand in for each `most`.")


class Vocabulary(PackModel):
    first_say: FirstSay = FirstSay()
    tables: dict[str, TableWords] = {}
    counts: dict[str, CountWords] = {}
    costs: dict[str, CostWords] = {}
    lists: dict[str, ListWords] = {}
    variants: dict[str, VariantWords] = {}
    wrong_names: dict[str, list[str]] = Field(
        default={}, description="By the key of a term, table or list entry."
    )
    allowed: list[str] = Field(default=[], description="Spellings that are no drift, such as a logo's.")
