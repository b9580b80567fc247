"""Holds named costs against the game's, or else against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from psirun_print.checker.findings import Code, Finding, Report, quote
from psirun_print.checker.known_game import KnownGame, Price
from psirun_print.checker.languages.language import words
from psirun_print.checker.statements.costs import Cost, cost_key


def check_costs(costs: Sequence[Cost], game: KnownGame) -> Report:
    findings, understood = [], 0
    unknown = defaultdict(list)
    for cost in costs:
        key = cost_key(cost.name, game.language)
        if price := _price(key, cost, game) or _price(cost_key(cost.heading, game.language), cost, game):
            understood += 1
            if price.fact.value not in (cost.amount.least, cost.amount.most):
                message = (
                    f"{price.name} is {cost.amount} {price.unit} here, but {price.fact.value} in the rules; "
                    "make the numbers agree"
                )
                findings.append(Finding(cost.place, Code.COST, message, (price.fact.place,)))
            continue
        # In "spend 1 coin to bribe them", what is paid for is whatever the section is about.
        name = cost.heading if cost.name.islower() else cost.name
        if (
            name
            and cost.unit
            and cost.amount.exact is not None
            and not words(game.language.field_label).fullmatch(name)
        ):
            unknown[cost_key(name, game.language), cost.unit].append(cost._replace(name=name))
    currencies = {cost.unit for cost in costs if cost.is_paid}
    for (_, unit), group in unknown.items():
        if unit in currencies or group[0].form == "brackets":
            understood += len(group)
            findings += _disagreements(group)
    return Report(tuple(findings), statements=understood)


def _price(key: str, cost: Cost, game: KnownGame) -> Price | None:
    if cost.unit:
        return game.prices.get((key, cost.unit))
    # "Light [3]" leaves the unit out, which is clear enough where the name has only one number.
    prices = {price for (name, _), price in game.prices.items() if name == key}
    return prices.pop() if len(prices) == 1 and cost.form == "brackets" else None


def _disagreements(group: list[Cost]) -> Iterator[Finding]:
    """Three amounts or more under one name are a scale or a list of things, not a slip."""
    votes = Counter(cost.amount.exact for cost in group)
    if len(votes) != 2 or len({cost.place[:2] for cost in group}) < len(group):
        return
    usual = next(cost for cost in group if cost.amount.exact == votes.most_common(1)[0][0])
    for cost in group:
        if cost.amount.exact != usual.amount.exact:
            amounts = f"{cost.amount} here, but {usual.amount} elsewhere"
            message = f"{quote(cost.name)} is {amounts}; make the numbers agree"
            yield Finding(cost.place, Code.COST, message, (usual.place,))
