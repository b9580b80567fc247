"""Commented files for a person to start from."""

import json
import shlex
from pathlib import Path
from string import Template

from psirun_print.assets import TEMPLATES
from psirun_print.games import registry
from psirun_print.jobs.atomic import write_atomically
from psirun_print.packs.folders import MANIFEST, stock_packs
from psirun_print.packs.loader import load_pack
from psirun_print.packs.rules import Rules
from psirun_print.problems import Place, refuse


def new_game(path: Path, game: str | None, *, example: bool, force: bool) -> Path:
    """Write a saved game to edit: an empty one, or the pack's example."""
    pack = load_pack(game)
    if not path.suffix:
        path = path / "game.yaml" if path.is_dir() else path.with_suffix(".yaml")
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise refuse("a starter has comments, so it is YAML; end its name in .yaml", Place(str(path)))
    if path.exists() and not force:
        raise refuse("this file exists; choose another name, or replace it with --force", Place(str(path)))
    if not example:
        write_atomically(path, registry.format_of(pack).starter.encode())
    elif source := pack.find("saves/example.yaml"):
        write_atomically(path, source.read_bytes())
    else:
        raise refuse(f"{pack.manifest.title} has no example game; drop --example")
    return path


def new_pack(folder: Path, game: str | None) -> tuple[Path, ...]:
    """Write a hack that changes nothing yet. Returns the folders that its stock files are in."""
    stock, place = load_pack(game), Place(str(folder))
    if game and game.casefold() not in stock_packs():
        raise refuse(f"a pack can only extend a stock one; use one of: {', '.join(stock_packs())}")
    if str(folder).casefold() in stock_packs():
        raise refuse("a stock pack has this name, and --game would find that one; choose another", place)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refuse("this already exists; choose a name for a new folder", place)
    manifest = Template((TEMPLATES / "starter-pack.yaml").read_text(encoding="utf-8")).substitute(
        stock=stock.name,
        stock_title=stock.manifest.title,
        folder=shlex.quote(str(folder)),
        title=json.dumps(f"{stock.manifest.title}: {folder.resolve().name}", ensure_ascii=False),
    )
    write_atomically(folder / MANIFEST, manifest.encode())
    if rules := stock.find("starter/rules.yaml"):
        write_atomically(
            folder / "rules.yaml", (rules.read_text(encoding="utf-8") + _keys(stock.rules)).encode()
        )
    return stock.folders


def _keys(rules: Rules) -> str:
    """A comment that saves looking in the stock files for what a row or an entry is called."""
    rows = {
        key: [f"{name} ({row.band})" for name, row in table.rows.items()]
        for key, table in rules.tables.items()
    }
    lines = [f"{key}: {', '.join(names)}." for key, names in (*rows.items(), *rules.lists.items())]
    return "\n# The keys of each table's rows, and of each list's entries.\n" + "".join(
        f"#   {x}\n" for x in lines
    )
