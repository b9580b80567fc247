"""Holds named costs against the game's, or else against each other."""

from collections import Counter, defaultdict

from psirun_print.checker.book import Book
from psirun_print.checker.findings import AGREE, Code, Finding, Verdicts, quote
from psirun_print.checker.statements.costs import Cost, cost_key, read_costs


def check_costs(book: Book) -> Verdicts:
    language, prices, unknown = book.game.language, book.game.prices, defaultdict(list)
    for cost in (cost for reading in book.readings for cost in read_costs(reading)):
        key, heading = cost_key(cost.name, language), cost_key(cost.heading, language)
        # "Light [3]" leaves the unit out, which is clear enough where the name has only one number.
        own = {prices[pair] for pair in prices if pair[0] == key and cost.is_bracketed and not cost.unit}
        price = prices.get((key, cost.unit)) or prices.get((heading, cost.unit))
        if price := price or (own.pop() if len(own) == 1 else None):
            name, unit, fact = price
            yield None
            if fact.value not in cost.amount[:2]:
                message = f"{name} is {cost.amount} {unit} here, but {fact.value} in the rules; {AGREE}"
                yield Finding(cost.place, Code.COST, message, (fact.place,))
        # In "spend 1 coin to bribe them", what is paid for is whatever the section is about.
        elif (name := cost.heading if cost.name.islower() else cost.name) and cost.unit and cost.amount.exact:
            unknown[cost_key(name, language), cost.unit].append(cost._replace(name=name))
    titles = Counter(cost_key(at.titles[0], language) for each in book.readings for at in each.sections[1:])
    currencies = {unit for (_, unit), group in unknown.items() if any(cost.is_paid for cost in group)}
    for (key, unit), group in unknown.items():
        if titles[key] < 2 and group[1:] and (unit in currencies or group[0].is_bracketed):
            yield from _disagreements(group, has_section=key in titles)


def _disagreements(group: list[Cost], *, has_section: bool) -> Verdicts:
    """A name with a section of its own is one thing. Any other may be a label that many things have."""
    votes = Counter(cost.amount.exact for cost in group)
    usual = max(group, key=lambda cost: votes[cost.amount.exact])
    is_scale = len(votes) > 2 or len({cost.place[:2] for cost in group}) < len(group)
    for cost in () if is_scale else group:
        is_one_thing = has_section or cost.section.sums_up != usual.section.sums_up or not cost.section.titles
        yield None
        if is_one_thing and cost.amount.exact != usual.amount.exact:
            message = f"{quote(cost.name)} is {cost.amount} here, but {usual.amount} elsewhere; {AGREE}"
            yield Finding(cost.place, Code.COST, message, (usual.place,), has_section)
