"""Options as the app has them: a control for each that a pack can use, and a form's values as keywords."""

import shlex
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from werkzeug.datastructures import MultiDict

from psirun_print.app.saving.shelf import shelf
from psirun_print.app.server.folder import folder
from psirun_print.app.server.uploads import FONTS, LISTS
from psirun_print.games import registry
from psirun_print.options import Option, options_of
from psirun_print.packs.loading.folders import DEFAULT_PACK
from psirun_print.packs.loading.translations import LANGUAGE_NAMES, languages
from psirun_print.packs.pack import Pack
from psirun_print.paper import local_paper
from psirun_print.problems import bad_value
from psirun_print.saves.inputs import Input

_FILES = {"font": FONTS, "list": LISTS}
_OTHER = "other"  # the last entry of a menu of card sizes, which brings a field to type one in
_OWN_CARD = Option("card", str, "", "Its sides", "Such as 70x120mm.")


class Control(NamedTuple):
    option: Option
    input: Input
    default: str = ""  # what the command does when it is not told

    @property
    def files(self) -> Sequence[str]:
        """If it names a file of the folder, the endings that this may have."""
        return _FILES.get(self.option.file, ())


def controls(
    command: str,
    pack: Pack,
    *,
    without: Collection[str] = (),
    menus: Mapping[str, Mapping[str, str]] = {},
    fits: Callable[[Pack], bool] = lambda pack: True,
) -> dict[str, Control]:
    """`menus` has choices that only the screen knows, and `fits` says which packs it can print."""
    game = registry.game_of(pack)
    usual = {"game": DEFAULT_PACK, "lang": pack.manifest.language, "paper": local_paper().name.lower()}
    offered = {
        "game": {} if "game" in without else folder().packs(fits),
        "lang": {it: LANGUAGE_NAMES.get(it, it) for it in languages(pack)},
        **game.menus(pack),
        **menus,
    }
    able, found = {"", *game.abilities(pack)}, {}
    for name, option in options_of(command, "app").items():
        is_moot = name in offered and len(offered[name]) < (2 if name == "lang" else 1)
        if name not in without and option.needs in able and not is_moot:
            option = option._replace(choices=offered.get(name, option.choices))
            found[name] = control(option._replace(default=usual.get(name, option.default)), pack)
    return found


def control(option: Option, pack: Pack) -> Control:
    terms = {"runner": pack.rules.character, "trail": pack.rules.terms.get("trail", "Trail")}
    form = Input("text", option.label.format(**terms), option.help.format(**terms), choices=option.choices)
    if option.file:
        form = replace(form, kind="choice", choices={"": "None", **_files(_FILES[option.file])})
    elif option.many:
        form = Input("list", form.label, entry=replace(form, kind="choice"))
    elif option.choices:
        form = replace(form, kind="choice")
    elif option.type is int and option.bounds:
        form = replace(form, kind="number", least=int(option.bounds[0]), most=int(option.bounds[1]))
    elif option.type is not str:
        form = replace(form, kind="tick" if option.type is bool else "number")
    shown = f"{option.default:g}" if isinstance(option.default, int | float) else option.default
    return Control(option, form, shown or next(iter(form.choices), ""))


def _files(suffixes: Sequence[str]) -> dict[str, str]:
    games = {it.name: f"{it.title} ({it.name})" for it in shelf("game")} if ".yaml" in suffixes else {}
    others = {*games, *(it.name for it in shelf("order"))}
    return games | {name: name for name in folder().names(suffixes) if name not in others}


def with_own_card(known: Mapping[str, Control], given: MultiDict[str, str], pack: Pack) -> dict[str, Control]:
    """A size that is typed is a choice in the menu, so that it never overrides the menu unseen."""
    found = {}
    for name, it in known.items():
        found[name] = it
        if name == "card":
            found[name] = it._replace(
                input=replace(it.input, choices={**it.input.choices, _OTHER: "Another"})
            )
            if value_of(name, given) == _OTHER:
                found["own_card"] = control(_OWN_CARD._replace(in_view=it.option.in_view), pack)
    return found


def value_of(name: str, given: MultiDict[str, str]) -> str:
    return _OTHER if name == "card" and given.get("own_card") else given.get(name, "").strip()


def options_from(given: MultiDict[str, str], known: Mapping[str, Control]) -> dict[str, Any]:
    """A form's values as a job's keywords, less those that the job would assume."""
    options: dict[str, Any] = {}
    for name, (option, _, default) in known.items():
        if (text := value_of(name, given)) in ("", default) or (name, text) == ("card", _OTHER):
            continue
        try:
            typed = text.replace(",", ".") if option.type is float else text
            options[option.name] = given.getlist(name) if option.many else option.type(typed)
        except ValueError:
            raise bad_value(name, f"needs a {'number' if option.type is float else 'whole number'}") from None
    return options


def command_line(command: str, arguments: Sequence[str], options: Mapping[str, Any]) -> str:
    """In double quotes where it can be, which every system's terminal reads alike."""
    words = ["psirun-print", command, *arguments]
    for name, value in options.items():
        for each in value if isinstance(value, list) else [value]:
            typed = [] if each is True else [f"{each:g}" if type(each) is float else str(each)]
            words += [options_of(command)[name].flag, *typed]
    return " ".join(
        f'"{word}"' if shlex.quote(word) != word and not set(word) & set('"$`\\!%') else shlex.quote(word)
        for word in words
    )
