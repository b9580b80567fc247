"""A tree of Nodes checked against a pydantic model, with each fault told in plain words at its line."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from psirun_print.problems import InputError, Problem, suggest
from psirun_print.reading.folding import brief
from psirun_print.reading.tree import Node
from psirun_print.reading.yaml_cures import QUOTE_IT

Model = TypeVar("Model", bound=BaseModel)

_MOST_PROBLEMS = 200
_WANTED = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "list": "a list, with '- ' before each entry",
    "tuple": "a list, with '- ' before each entry",
    "dict": "'key: value' lines, indented below it",
    "model": "'key: value' lines, indented below it",
}
_BOUNDS = {
    "greater_than_equal": "at least {ge}",
    "greater_than": "more than {gt}",
    "less_than_equal": "at most {le}",
    "less_than": "less than {lt}",
    "too_short": "at least {min_length}",
    "too_long": "at most {max_length}",
}


def validate(model_type: type[Model], node: Node) -> Model:
    """The model, or an InputError with every problem."""
    try:
        return model_type.model_validate({} if node.value is None else node.plain())
    except ValidationError as error:
        faults = error.errors(include_url=False)
    problems = dict.fromkeys(_retell(fault, model_type, node) for fault in faults[:_MOST_PROBLEMS])
    told = sorted(problems, key=lambda problem: problem.place or ())
    if len(faults) > _MOST_PROBLEMS:
        more = f"there are {len(faults) - _MOST_PROBLEMS:,} more problems; mend those above first"
        told.append(Problem(node.place._replace(line=0), more))
    raise InputError(*told)


def _retell(fault: ErrorDetails, model_type: type[BaseModel], root: Node) -> Problem:
    path, kind, context = fault["loc"], fault["type"], fault.get("ctx", {})
    node = root.at(*path)
    key = next((step for step in reversed(path) if isinstance(step, str) and step != "[key]"), "")
    subject = "the file" if not key else f"this entry of '{key}'" if isinstance(path[-1], int) else f"'{key}'"
    place = (
        node.place if isinstance(node.value, str) and "[key]" not in path else node.key_place or node.place
    )
    given = fault["input"]

    if kind == "extra_forbidden":
        return Problem(node.key_place or place, f"unknown key '{brief(key)}'; {_key_cure(model_type, path)}")
    if kind == "missing":
        return Problem(place, f"'{key}' is missing here; add it")
    if given is None:
        return Problem(place, f"{subject} has no value; give it one, or remove the line")
    if kind in ("value_error", "assertion_error"):
        return Problem(place, str(context["error"]))
    if kind in ("literal_error", "enum") and isinstance(given, str):
        choices = [choice.strip("'") for choice in context["expected"].replace(" or ", ", ").split(", ")]
        what = "be a key here" if "[key]" in path else f"be the value of {subject}"
        return Problem(place, f"'{brief(str(given))}' cannot {what}; {suggest(given, choices)}")
    if kind in _BOUNDS:
        found = f"has {len(given)} entries" if kind.startswith("too_") else f"is {brief(str(given))}"
        return Problem(place, f"{subject} {found}; make that {_BOUNDS[kind].format(**context)}")
    if kind in ("string_type", "literal_error"):
        return Problem(place, f"{subject} should be text, but YAML reads it as {_shape(given)}; {QUOTE_IT}")
    if kind.endswith(("_type", "_parsing", "_size")) and (wanted := _WANTED.get(kind.split("_")[0])):
        return Problem(place, f"{subject} is {_shape(given)}; give it {wanted}")
    return Problem(place, f"{subject} cannot be {_shape(given)}; {fault['msg'][0].lower()}{fault['msg'][1:]}")


def _key_cure(model_type: type[BaseModel], path: Sequence[str | int]) -> str:
    key = str(path[-1])
    cure = suggest(key, _keys_at(model_type, path[:-1]))
    return (
        f"if this is text with a colon or a comma in it, {QUOTE_IT}"
        if " " in key and "?" not in cure
        else cure
    )


def _keys_at(annotation: Any, path: Sequence[str | int]) -> list[str]:
    """The keys of the model that stands at the end of a path."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is None and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {info.alias or name: info for name, info in annotation.model_fields.items()}
        if path and path[0] in fields:
            return _keys_at(fields[str(path[0])].annotation, path[1:])
        return list(fields)
    if origin is Annotated:
        return _keys_at(arguments[0], path)
    if origin in (dict, Mapping):
        return _keys_at(arguments[1], path[1:])
    if origin in (list, tuple, Sequence):
        return _keys_at(arguments[0], path[1:])
    return [key for choice in arguments for key in _keys_at(choice, path)]


def _shape(value: Any) -> str:
    if isinstance(value, dict):
        return "'key: value' pairs"
    return "a list" if isinstance(value, list) else f"'{brief(str(value))}'"
