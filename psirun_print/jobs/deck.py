"""Which cards a deck holds: a Trail's, then dealt prompts, then blanks, numbered on from one another."""

from collections.abc import Mapping

from psirun_print import limits
from psirun_print.games.psirun.trail.graph import Locale, Trail
from psirun_print.games.psirun.trail.prompts import Prompt, deal_crash, deal_locales
from psirun_print.games.psirun.trail.wording import trail_wording
from psirun_print.jobs.cards import Card, blank_cards
from psirun_print.jobs.run import Run
from psirun_print.problems import refuse


def trail_cards(run: Run, trail: Trail, since: int = 0) -> list[Card]:
    words = trail_wording(run.pack)["card"]
    return [_locale_card(locale, words) for locale in trail.locales[since:]]


def new_cards(run: Run, trail: Trail, after: int, *, prompts: int, seed: int, blank: int) -> list[Card]:
    """The cards that follow number `after`. Card 1 is always a crash."""
    if after + prompts + blank > limits.CARDS:
        raise refuse(f"that would number cards past {limits.CARDS:,}, the most there can be; ask for fewer")
    cards = []
    if prompts:
        dealt = deal_locales(run.pack, prompts, seed, (locale.name for locale in trail.locales))
        if not after:
            crash = deal_crash(run.pack, seed)
            cards.append(_prompt_card(1, crash) if crash else Card(1, {}, "crash"))
        cards += [_prompt_card(number, prompt) for number, prompt in enumerate(dealt, after + len(cards) + 1)]
    first = after + len(cards) + 1
    return cards + blank_cards(blank, first, with_crash=first == 1)


def _locale_card(locale: Locale, words: Mapping[str, str]) -> Card:
    sources = [
        words["way_back"].replace("{n}", str(source)) if source > locale.number else str(source)
        for source in sorted(set(locale.sources))
    ]
    # The crash card says so already, in far bigger letters.
    is_crash = locale.number == 1
    is_said = is_crash and locale.name.casefold() in words["impact"].casefold().replace("!", " ").split()
    entries = {"name": "" if is_said else locale.name, "note": locale.note, "sources": ", ".join(sources)}
    return Card(locale.number, entries, "crash" if is_crash else "locale", locale.place)


def _prompt_card(number: int, prompt: Prompt) -> Card:
    entries = {"name": prompt.name, "note": prompt.detail, "question": prompt.question}
    return Card(number, entries, "crash" if number == 1 else "locale", prompt.place)
