import runpy
import shutil
from itertools import groupby

import pytest
from msgspec.structs import asdict, replace

import psirun_print
from psirun_print.assets import CONTENT, PLATES
from psirun_print.layout import platemaking, plates
from psirun_print.layout.blanks import blanks
from psirun_print.layout.markup import SheetSpec
from psirun_print.layout.medium import Medium
from psirun_print.packs.loading.loader import load_pack
from psirun_print.paper import PAPERS
from tests.support import ROOT, page_texts, picture, process, squash, write_pack

SCRIPT = runpy.run_path(str(ROOT / "scripts/plates.py"))
STOCK = {f"{pack.name}-{pack.language}": pack for pack in SCRIPT["stock"]()}
STALE = "plates are stale; run `make plates`"
NO_PANGO = """
import cffi
def missing(self, name, *flags):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = missing
"""


@pytest.fixture
def laid_out(tmp_path, monkeypatch):
    """The sheets that are laid out afresh, starting with an empty cache."""
    monkeypatch.setenv("PSIRUN_PRINT_CACHE", str(tmp_path / "cache"))
    sheets, make = [], platemaking.make
    monkeypatch.setattr(platemaking, "make", lambda pack, spec: sheets.append(spec.sheet) or make(pack, spec))
    return sheets


@pytest.mark.parametrize("pack", STOCK.values(), ids=STOCK)
def test_no_plate_is_stale_or_missing(pack):
    wanted = [
        (request.sheet, variant, request.medium)
        for request in SCRIPT["requests"](pack)
        for variant in SCRIPT["variants"](pack, request.sheet)
    ]
    assert plates.is_complete(pack), STALE
    assert plates.index(pack).keys() == {plates.label(pack, *each) for each in wanted}, STALE
    # The index vouches for the pack's files. A change to our code would show in any variant of a sheet.
    for number, (_, same_sheet) in enumerate(groupby(wanted, lambda each: each[0])):
        each = (every := list(same_sheet))[number * 7 % len(every)]
        plate = plates.shipped(plates.index(pack)[plates.label(pack, *each)])
        assert platemaking.is_current(plate, pack, SCRIPT["spec_of"](pack, *each)), STALE


def test_plates_are_all_in_use_and_small():
    used = {plates.plate_path(key) for pack in STOCK.values() for key in plates.index(pack).values()}
    assert set((PLATES / "sheets").iterdir()) == used
    assert sum(path.stat().st_size for path in PLATES.rglob("*") if path.is_file()) < 4_900_000


@pytest.mark.parametrize(
    ("pack", "sheet", "medium"),
    [
        ("psirun-en", "chaser", Medium()),
        ("psirun-fr", "quick-start", Medium("large", PAPERS["a4"])),
        ("cbrpnk-en", "tents", Medium("print", PAPERS["a4"])),
    ],
)
def test_a_plate_equals_a_fresh_layout(pack, sheet, medium, laid_out):
    shipped = blanks(STOCK[pack], sheet, {}, medium)
    assert laid_out == []
    fresh = platemaking.make(STOCK[pack], SheetSpec(sheet, {}, medium)).whole_blanks()
    for ours, theirs in zip(shipped, fresh, strict=True):
        assert asdict(replace(ours, key="", pdf=b"")) == asdict(replace(theirs, key="", pdf=b""))
        assert picture(ours.pdf, ours.page_index) == picture(theirs.pdf, theirs.page_index)
        assert page_texts(ours.pdf) == page_texts(theirs.pdf)


def test_one_edited_word_reaches_the_page_and_lays_out_only_its_sheet(tmp_path, laid_out):
    folder = shutil.copytree(CONTENT / "psirun", tmp_path / "psirun")
    for path in folder.rglob("*.yaml"):  # as a checkout on Windows has them
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    word = load_pack("psirun").trees["chaser"].at("hint").value.split()[-1]
    text = (folder / "chaser.yaml").read_text(encoding="utf-8")
    (folder / "chaser.yaml").write_text(text.replace(word, "quokka", 1), encoding="utf-8")
    pages = page_texts(psirun_print.kit(game=folder, output=tmp_path).files[0])
    assert sum("quokka" in page for page in pages) == 1
    assert laid_out == ["chaser"]


def test_a_plate_is_stale_when_only_its_later_pass_or_a_file_that_it_shows_changes(tmp_path, laid_out):
    folder = write_pack(tmp_path / "hack", "sheets: {own: {template: own.html}}", own="title: Own")
    (folder / "templates").mkdir()

    def text(squeezed, drawn):
        tight = '<p style="height: {{ 20 if squeeze else 400 }}mm">{{ "%s" if squeeze }}</p>' % squeezed  # noqa: UP031
        (folder / "templates/own.html").write_text(f'<div class="side">{tight}<img src="a.svg"></div>')
        svg = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><text y="20">{}</text></svg>'
        (folder / "templates/a.svg").write_text(svg.format(drawn))
        return squash(page_texts(blanks(load_pack(folder), "own", {}, Medium())[0].pdf)[0])

    assert [text("Ann", "Cy"), text("Bo", "Cy"), text("Bo", "Di")] == ["anncy", "bocy", "bodi"]
    write_pack(folder, "sheets: {own: {template: own.html}}", chaser="hint: Another sheet")
    assert (text("Bo", "Di"), len(laid_out)) == ("bodi", 3)


EVERYTHING = """
import sys
import psirun_print as p
from psirun_print.assets import CONTENT
from psirun_print.engine.kits import sheet_titles
from psirun_print.packs.loading.loader import load_pack
runs = [("psirun", "en", "letter", False), ("psirun", "fr", "a4", True), ("cbrpnk", "en", "a4", False)]
for game, lang, paper, large in runs:
    options = dict(game=game, lang=lang, paper=paper, large_print=large, force=True)
    p.sheet(*sheet_titles(load_pack(game)), **options)
    p.kit(tables=2, players=7, pregens=True, fillable=large, **options)
    p.kit(players=1, refill=True, convention=True, **options)
    example = CONTENT / game / "saves/example.yaml"
    p.fill(example, gm=True, trail=game == "psirun", fillable=not large, **options)
p.kit(questions=3, cards=9, card="4x6")
p.trail(CONTENT / "psirun/saves/example.yaml")
p.fill(CONTENT / "psirun/saves/example.yaml", keepsake=True, booklet=True)
p.sheet("risk", "cutouts", paper="a3")
p.sheet("risk", "cutouts", paper="tabloid", large_print=True)
needless = {"weasyprint", "psirun_print.layout.markup", "psirun_print.checker"}
sys.exit(" ".join(needless & set(sys.modules)) or 0)
"""


def test_the_stock_games_print_with_no_pango_no_cache_and_no_template_run(tmp_path):
    result = process(before=NO_PANGO + EVERYTHING, env={"PSIRUN_PRINT_CACHE": str(tmp_path)}, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_without_pango_only_the_changed_sheet_is_refused_and_by_name(tmp_path):
    folder = write_pack(tmp_path / "hack", chaser="hint: Ours")
    before = f"{NO_PANGO}\nimport psirun_print\npsirun_print.sheet('runner', game='hack')"
    result = process("kit", "--game", folder, before=before, env={"PSIRUN_PRINT_CACHE": "cold"}, cwd=tmp_path)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "the sheet 'chaser'" in result.stderr
    assert "Pango library; start the app with Start-Mac.command, which brings it, or run:" in result.stderr
    assert (tmp_path / "output/hack-runner.pdf").exists()


@pytest.mark.parametrize("name", ["psirun-en", "psirun-fr"])
def test_the_cards_in_the_cutouts_are_as_they_would_be_drawn(name):
    drawn = SCRIPT["cards"](STOCK[name])
    assert drawn
    for card, fresh in drawn.items():
        shipped = plates.shipped_card(STOCK[name], card)
        assert shipped.boxes == fresh.boxes, STALE
        assert picture(shipped.pdf).tobytes() == picture(fresh.pdf).tobytes(), STALE
