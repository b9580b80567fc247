"""Each file is refused by a process that would be stopped if it took long or grew large."""

import io
import zipfile

import pytest

from tests.games.saving import workbook
from tests.support import process

pytest.importorskip("resource")

CAPS = """
    import resource
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    resource.setrlimit(resource.RLIMIT_DATA, (600 * 2**20, 600 * 2**20))
"""


def alias_bomb(path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    path.write_text("\n".join(["runners:", "a0: &a0 [x, x, x]", *levels]))


def text_bomb(path):
    path.write_text(f"title: &t {'x' * 100_000}\ntrail: [{'*t, ' * 10_000}]")


def sparse(start, size):
    def make(path):
        with path.open("wb") as file:
            file.write(start)
            file.truncate(size)

    return make


def workbook_with(sheet_xml):
    def make(path):
        plain = io.BytesIO()
        workbook(plain, Runners=[["name"], ["Wren"]])
        with (
            zipfile.ZipFile(plain) as old,
            zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
        ):
            for name in old.namelist():
                xml = old.read(name)
                new.writestr(
                    name,
                    xml.replace(b"</sheetData>", sheet_xml() + b"</sheetData>") if "sheet1" in name else xml,
                )

    return make


def text(make):
    return lambda path: path.write_text(make())


OVER = {
    "aliases.yaml": (alias_bomb, "1,000,000 values"),
    "aliased-text.yaml": (text_bomb, "20 MB of text"),
    "deep.yaml": (text(lambda: "runners: " + "[" * 100_000), "50 levels"),
    "deep.json": (text(lambda: '{"runners": ' + "[" * 100_000), "50 levels"),
    "many.yaml": (text(lambda: "trail:\n" + "- a\n" * 1_100_000), "1,000,000 values"),
    "many.json": (text(lambda: '{"trail": [' + "1," * 1_100_000 + "1]}"), "1,000,000 values"),
    "many.csv": (text(lambda: "name,player\n" + ("a," * 99 + "a\n") * 11_000), "1,000,000 values"),
    "many.xlsx": (
        workbook_with(lambda: b"<row>" + b"<c><v>1</v></c>" * 1_100_000 + b"</row>"),
        "1,000,000 values",
    ),
    "empty.xlsx": (
        workbook_with(lambda: b"<row>" + b'<c s="0"/>' * 1_100_000 + b"</row>"),
        "1,000,000 values",
    ),
    "tags.xlsx": (workbook_with(lambda: b'<x a="1"/>' * 600_000), "1,000,000 values"),
    "far.xlsx": (workbook_with(lambda: b'<row r="99999999999"><c><v>1</v></c></row>'), "too far apart"),
    "unpacks.xlsx": (workbook_with(lambda: b" " * 100_000_001), "100 MB"),
    "runners.yaml": (text(lambda: "runners:\n" + "- a\n" * 20_001), "20,001 Runners"),
    "cards.yaml": (text(lambda: "trail:\n" + "- a\n" * 20_001), "20,001 locales"),
    "large.yaml": (sparse(b"title: x", 20_000_001), "20 MB"),
    "large.pdf": (sparse(b"%PDF-1.7\n", 100_000_001), "100 MB"),
}


@pytest.mark.parametrize("name", OVER)
def test_a_file_over_a_limit_is_refused_cheaply(name, tmp_path):
    make, limit = OVER[name]
    make(tmp_path / name)
    done = process("convert", name, before=CAPS, cwd=tmp_path)
    assert done.returncode == 2 and done.stderr.startswith(name) and limit in done.stderr
