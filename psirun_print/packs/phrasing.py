"""Fills in the references that wording makes to the rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from psirun_print.packs.phrase import Phrase
from psirun_print.packs.rules import Rules
from psirun_print.packs.sandbox import Sandbox, name_of
from psirun_print.packs.typography import typeset
from psirun_print.pages import Variant
from psirun_print.problems import InputError, Place, Problem
from psirun_print.reading.tree import Node


class UnresolvedError(InputError):
    """Wording refers to something that the rules do not have. To `check`, that is a finding."""


_compiled = lru_cache(maxsize=2000)(Sandbox(finalize=name_of).from_string)


class Phraser:
    def __init__(self, rules: Rules, language: str, choices: Mapping[str, str]) -> None:
        self._choices = choices
        self._rules = rules
        self._language = language

    def facts(self, variant: Variant) -> dict[str, Any]:
        """The names that wording and templates may use."""
        rules = self._rules
        numbers = {f"{name}.{key}": n for name, group in rules.counts.items() for key, n in group.items()}
        usual = {choice: numbers.get(number, False) for choice, number in self._choices.items()}
        return {
            **rules.counts,
            "terms": rules.terms,
            "first_say": rules.first_say,
            "risks": rules.risks,
            "rolls": rules.rolls,
            "lists": rules.lists,
            **{when: rules.risks_when(when) for when in ("always", "sometimes", "instead")},
            "job": {**usual, **variant},
        }

    def finish(self, tree: Node, variant: Variant) -> Any:
        """A tree of wording as dicts and lists of Phrases. Raises every faulty reference at once."""
        facts = self.facts(variant)
        problems: list[Problem] = []

        def walk(node: Node) -> Any:
            if isinstance(node.value, dict):
                return {key: walk(child) for key, child in node.value.items()}
            if isinstance(node.value, list):
                return [walk(child) for child in node.value]
            return self._phrase(node.value or "", node.place, facts, problems)

        finished = walk(tree)
        if problems:
            raise UnresolvedError(*problems)
        return finished

    def _phrase(self, text: str, place: Place, facts: dict[str, Any], problems: list[Problem]) -> Phrase:
        if "{{" in text or "{%" in text:
            try:
                text = _compiled(text).render(facts)
            except Exception as error:  # the pack's own expression may raise anything
                problems.append(Problem(place, f"a reference in double braces does not resolve: {error}"))
        return Phrase(typeset(text.strip(), self._language), place)
