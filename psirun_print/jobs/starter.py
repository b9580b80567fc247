"""Commented files for a person to start from."""

import json
import re
import shlex
from pathlib import Path
from string import Template

from psirun_print.assets import TEMPLATES
from psirun_print.games import registry
from psirun_print.games.game import PREGENS
from psirun_print.jobs.atomic import write_atomically
from psirun_print.jobs.destination import FORCE
from psirun_print.packs.loading.artwork import PICTURE_SUFFIXES
from psirun_print.packs.loading.folders import MANIFEST, files_under, is_stock, is_within, stock_packs
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.models.own_fields import Column, OwnField
from psirun_print.packs.models.rules import Rules
from psirun_print.packs.pack import Pack
from psirun_print.problems import Place, drop, refuse
from psirun_print.reading.text import read_text

_TABLES_OF_ONE_GAME = """game: {}
tables:
  - {{name: Table 1, players: 5, convention: true}}
  - {{name: Table 2, players: 4, large_print: 1}}   # for one player; `true` is everyone
"""


def new_game(path: Path, game: str | None, *, example: bool, force: bool) -> tuple[Path, bool]:
    """Write a saved game to edit: an empty one, or the pack's example. True if it prints with no --game."""
    pack, path = load_pack(game), _vacant(path, "game.yaml", force=force)
    name = _name_beside(pack, path.parent)
    starter = _with_own_fields(registry.format_of(pack).starter, pack)
    text, named = starting_game(pack, name, starter, example=example)
    pictures = {path.parent / it: data for it, data in named.items()}
    for target, data in pictures.items():
        if target.exists() and not force and target.read_bytes() != data:
            message = "the example has a picture of this name; choose another folder"
            raise refuse(message, Place(str(target)), cures=[FORCE])
    for target, data in {**pictures, path: text.encode()}.items():
        write_atomically(target, data)
    return path, bool(name)


def starting_game(pack: Pack, name: str, empty: str, *, example: bool) -> tuple[str, dict[str, bytes]]:
    """Its text, which calls the pack by this name, and the pictures that it names."""
    text, pictures = empty, {}
    if example:
        if not (source := pack.find("saves/example.yaml") or pack.find(PREGENS)):
            raise refuse(f"{pack.manifest.title} has no example game", cures=[drop("example")])
        text, home = read_text(source), source.parent
        beside = {it.relative_to(home).as_posix(): it for it in files_under(home) if is_within(it, [home])}
        named = (it for it in beside if Path(it).suffix.lower() in PICTURE_SUFFIXES and it in text)
        pictures = {it: beside[it].read_bytes() for it in named}
    line = f"pack: {json.dumps(name, ensure_ascii=False)}\n" if name and name != pack.manifest.game else ""
    text = re.sub(r"(?m)^pack:.*\n", "", text.rstrip() + "\n")
    return re.sub(r"(?m)^game:.*\n|\Z", lambda found: found[0] + line, text, count=1), pictures


def new_order(path: Path, game: str | None, *, force: bool) -> Path:
    """Write an order for several tables' kits: of the stock games, or all of one game."""
    path, text = _vacant(path, "order.yaml", force=force), read_text(TEMPLATES / "starter-order.yaml")
    if game:
        if not (name := _name_beside(load_pack(game), path.parent)):
            raise refuse(
                "an order finds a pack in its own folder or below it; put it there", Place(str(path))
            )
        text = text.partition("tables:\n")[0] + _TABLES_OF_ONE_GAME.format(
            json.dumps(name, ensure_ascii=False)
        )
    write_atomically(path, text.encode())
    return path


def new_pack(folder: Path, game: str | None) -> tuple[Path, ...]:
    """Write a hack that changes nothing yet, or a small game. Returns the folders of its stock files."""
    stock, place = load_pack(game), Place(str(folder))
    if game and game.casefold() not in stock_packs():
        raise refuse(f"a pack can only extend a stock one; use one of: {', '.join(stock_packs())}")
    if str(folder).casefold() in stock_packs():
        raise refuse("a stock pack has this name, and would be found first; choose another", place)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refuse("this already exists; choose a name for a new folder", place)
    whole = stock.find(f"starter/{MANIFEST}")  # a base that is no game by itself starts one off
    name = folder.resolve().name
    title = _as_title(name) if whole else f"{stock.manifest.title}: {name}"
    manifest = Template((whole or TEMPLATES / "starter-pack.yaml").read_text(encoding="utf-8")).substitute(
        stock=stock.name,
        stock_title=stock.manifest.title,
        folder=shlex.quote(str(folder)),
        title=json.dumps(title, ensure_ascii=False),
    )
    write_atomically(folder / MANIFEST, manifest.encode(errors="replace"))
    if whole:
        for path in filter(whole.__ne__, files_under(whole.parent)):
            write_atomically(folder / path.relative_to(whole.parent), path.read_bytes())
    elif rules := stock.find("starter/rules.yaml"):
        write_atomically(folder / "rules.yaml", (read_text(rules) + _keys(stock.rules)).encode())
    (folder / "templates").mkdir()  # for its pictures
    return stock.folders


def _with_own_fields(starter: str, pack: Pack) -> str:
    """Their keys, each with what it takes, go above the first entry's portrait."""
    lines = "".join(f"    {key + ':':<25} # {_takes(it)}\n" for key, it in pack.own_fields.items())
    return starter.replace("    portrait:", f"{lines}    portrait:", 1)


def _takes(field: OwnField | Column) -> str:
    if isinstance(field, OwnField) and field.columns:
        return "[{" + ", ".join(f"{key}: <{_takes(it)}>" for key, it in field.columns.items()) + "}, ...]"
    return {
        "text": "any words",
        "number": "a whole number",
        "tick": "yes or no",
        "choice": " ".join(" or ".join(field.options.values()).split()),
        "list": "[this, that]",
    }.get(field.kind, f"0 to {field.size}")


def _as_title(name: str) -> str:
    """`salt-road` is Salt Road."""
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_ ]+", name) if word) or name


def _vacant(path: Path, usual_name: str, *, force: bool) -> Path:
    if not path.suffix:
        path = path / usual_name if path.is_dir() else path.with_suffix(".yaml")
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise refuse("a starter has comments, so it is YAML; end its name in .yaml", Place(str(path)))
    if path.exists() and not force:
        raise refuse("this file exists; choose another name", Place(str(path)), cures=[FORCE])
    return path


def _name_beside(pack: Pack, folder: Path) -> str:
    """What a saved game in this folder calls the pack; nothing if the pack is out of its reach."""
    home = pack.archive or pack.folders[0]
    if is_stock(home):
        return pack.name
    if not is_within(home, [folder]):
        return ""
    name = home.resolve().relative_to(folder.resolve()).as_posix()
    if not name.isprintable():  # it is not UTF-8, so no text file can say it
        return ""
    return f"./{name}" if name.casefold() in stock_packs() else name


def _keys(rules: Rules) -> str:
    """A comment that saves looking in the stock files for what a row or an entry is called."""
    rows = {key: [f"{it} ({row.band})" for it, row in of.rows.items()] for key, of in rules.tables.items()}
    lines = [f"#   {key}: {', '.join(names)}.\n" for key, names in (*rows.items(), *rules.lists.items())]
    return "\n# The keys of each table's rows, and of each list's entries.\n" + "".join(lines)
