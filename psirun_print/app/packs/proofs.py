"""The one page of a pack that an edit touches. No other is laid out, and nothing is checked."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

import psirun_print
from psirun_print.app.packs.values import KeyPath
from psirun_print.decks.of_packs import own_deck, size_of
from psirun_print.engine.decks import plan_deck
from psirun_print.engine.kits import plan_kit
from psirun_print.engine.rendering import Rendered, render
from psirun_print.engine.tables import blank_copy, ready_made
from psirun_print.games import registry
from psirun_print.games.game import Seating
from psirun_print.jobs.printing import setup_of
from psirun_print.options import Asked
from psirun_print.packs.models.own_pages import SPARE_TABLES
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy
from psirun_print.press.cards import PrintRun
from psirun_print.press.imposition import Duplex
from psirun_print.press.plan import Plan, Setup
from psirun_print.problems import InputError, Problem

_MOST_CARDS = 36
_EXAMPLE = "saves/example.yaml"


def drawn(pack: Pack, keys: KeyPath, sheet: str, warnings: list[Problem]) -> list[Rendered]:
    """`keys` are of what was edited. With a `sheet`, it is that one, whatever was."""
    setup, seating = setup_of(Asked("sheet", {})), Asked("kit", {}).into(Seating)
    setup = replace(setup, medium=replace(setup.medium, is_draft=True))
    section, key = (*keys, "", "")[:2]
    game = registry.game_of(pack)
    variant = game.variant(pack, seating, [])
    copies: list[Copy]
    if section == "decks" and key in pack.manifest.decks:
        return _cards(pack, str(key), keys[3] if keys[3:] else 0, setup, warnings)
    if section == "ready" and isinstance(key, int):
        everyones = ready_made(pack, variant, warnings)
        places = list(dict.fromkeys(it.place for it in everyones))
        copies = [it for it in everyones if it.place in places[key : key + 1]]
    elif section == "wording" and key == "packing" and not sheet:
        copies = list(plan_kit(pack, setup, seating, 1, []).copies[:1])
    elif section == "wording" and not sheet and (found := _in_play(pack, str(key))):
        return found
    elif name := sheet if sheet in sheets(pack) else _touched(pack, keys):
        copies = [blank_copy(pack, name, seating, variant)]
    else:
        return []
    return [render(Plan(pack, setup, copies, "draft", pack.manifest.title))]


def _cards(pack: Pack, key: str, edited: str | int, setup: Setup, warnings: list[Problem]) -> list[Rendered]:
    """The card that was edited, large, and then the deck's first pages."""
    spec, size = pack.manifest.decks[key], size_of(pack, key)
    size, duplex = (
        size if spec.landscape else size.upright(),
        None if spec.backs == "no" else Duplex(spec.backs),
    )
    (run := PrintRun(setup, size, duplex=duplex)).check()
    deck = own_deck(pack, key, run, warnings)
    kinds = list(dict.fromkeys(deck.cards))
    alone = PrintRun(replace(setup, one_per_card=True), size)
    one = replace(deck, cards=kinds[int(edited) : int(edited) + 1] or kinds[-1:], run=alone)
    return [
        render(plan_deck(it, "")) for it in (one, replace(deck, cards=deck.cards[:_MOST_CARDS])) if it.cards
    ]


def sheets(pack: Pack) -> list[str]:
    return [name for name, it in pack.manifest.sheets.items() if it.listed]


def _touched(pack: Pack, keys: KeyPath) -> str:
    """The first that shows it, with a player's own sheet before the others."""
    specs, (section, key) = pack.manifest.sheets, (*keys, "", "")[:2]
    names = sorted(sheets(pack), key=lambda name: specs[name].kit != "player" or specs[name].per_page > 1)

    def says(name: str, fits: Callable[[KeyPath, str], bool]) -> bool:
        tree = pack.trees.get(specs[name].wording or name)
        return tree is not None and any(fits(path, str(leaf.value)) for path, leaf in tree.leaves())

    if section in ("risks", "rolls", "pages", "decks", "ready") and key == "":
        return ""
    found: list[str] = []
    if section in ("risks", "first_say", "rolls"):
        wanted = "rolls" if section == "rolls" else "risks"
        found = [name for name in sheets(pack) if wanted in specs[name].shows]
        found += [name for name in names if says(name, lambda path, text: "table" in path and text == key)]
        found += [SPARE_TABLES] * (SPARE_TABLES in specs)
    elif section == "lists":
        found = [name for name in names if key in specs[name].shows]
    elif section in ("pages", "wording"):
        found = [name for name in names if (specs[name].wording or name) == key or name == key]
    elif section in ("terms", "numbers") and key:
        named = f"terms.{key}" if section == "terms" else f"{key}."
        found = [
            name for name in names if says(name, lambda path, text: path == ("title",) and named in text)
        ]
        found += [name for name in names if says(name, lambda path, text: named in text)]
    return next(iter(found + names), "")


def _in_play(pack: Pack, stem: str) -> list[Rendered]:
    """The words of cards and of a campaign's pages are shown on those of the example game."""
    results: list[Rendered] = []
    options: dict[str, Any] = {"game": pack.folders[0], "receive": results.append}
    example: Path | None = pack.find(_EXAMPLE)
    pieces = registry.game_of(pack).campaign.pieces
    if stem in ("trail", "prompts"):
        psirun_print.trail(prompts=3, **options)
    elif example and (stem == "keepsake" or stem in pieces):
        with suppress(InputError):  # a hack may have removed something that the example has
            psirun_print.fill(
                example, **({"keepsake": True} if stem == "keepsake" else {"piece": [stem]}), **options
            )
    return results
