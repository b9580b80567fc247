"""A piece of a pack's wording that remembers the line it was written on."""

from typing import Annotated, Any, Self

from pydantic import PlainValidator, WithJsonSchema

from psirun_print.problems import Place


class Phrase(str):
    """Finished wording: its references are filled in. `**Stars**` mark bold words."""

    place: Place

    def __new__(cls, text: str, place: Place) -> Self:
        phrase = super().__new__(cls, text)
        phrase.place = place
        return phrase


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("this should be one piece of text; put it on one line, in quotes")
    return value


# Pydantic's own `str` would turn a Phrase into a plain string and lose its line.
Text = Annotated[str, PlainValidator(_text), WithJsonSchema({"type": ["string", "number"]})]
