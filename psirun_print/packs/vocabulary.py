"""The model of vocabulary.yaml: how people write about a game. The facts themselves are in rules.yaml."""

from pydantic import Field

from psirun_print.packs.rules import Record


class FirstSay(Record):
    phrases: list[str] = Field([], description="Words that mean 'has first say', the surest first.")
    speakers: dict[str, list[str]] = Field({}, description="Other names for each entry of `first_say`.")
    you: str | None = Field(None, description="Who 'you' is in a rules text.")
    you_on: dict[str, str] = Field({}, description="The wording files that speak to someone else.")


class TableWords(Record):
    names: list[str] = Field([], description="Other titles that the table goes by.")
    rows: dict[str, list[str]] = Field({}, description="For each row, words that show its outcome is meant.")


class CountWords(Record):
    """A number of the rules, such as `questions.most`, and how a sentence that states it is known."""

    nouns: list[str] = Field(min_length=1, description="What is counted.")
    near: list[str] = Field([], description="One of these must be in the sentence or just before it.")
    unless: list[str] = Field([], description="None of these may be in the sentence.")
    least: str | None = None
    most: str | None = None
    exactly: str | None = None


class ListWords(Record):
    cost: list[str] = Field([], description="The units that the entries' `cost` is given in.")
    count: list[str] = Field([], description="The units that the entries' `count` is given in.")
    names: dict[str, list[str]] = Field({}, description="Other names that an entry goes by.")


class Vocabulary(Record):
    first_say: FirstSay = FirstSay()
    tables: dict[str, TableWords] = {}
    counts: dict[str, CountWords] = {}
    lists: dict[str, ListWords] = {}
    wrong_names: dict[str, list[str]] = Field({}, description="By the key of a term, table or list entry.")
    allowed: list[str] = Field([], description="Spellings that are no drift, such as a logo's.")
