import os
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

import pytest

import psirun_print
from psirun_print import InputError, cache
from tests.support import page_texts, process, write_pack

pytestmark = pytest.mark.usefixtures("unchecked")
UNCHECKED = "import psirun_print.jobs.printing as job; job._check_once = lambda pack: None"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PSIRUN_PRINT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def hack(tmp_path):
    """Stock sheets have plates, and never reach the cache."""
    return write_pack(tmp_path / "hack", chaser="hint: Ours")


def chaser(tmp_path, game=None):
    game = game or hack(tmp_path)
    return psirun_print.sheet("chaser", copies=2, output=tmp_path / "output/a.pdf", game=game).files[0]


def test_two_cold_runs_at_once_give_the_same_bytes_as_a_warm_one(tmp_path, home):
    game = hack(tmp_path)

    def run(name, seed):
        result = process(
            "sheet",
            "chaser",
            "--copies",
            2,
            "--game",
            game,
            "-o",
            tmp_path / name,
            env={"PYTHONHASHSEED": seed},
        )
        assert (result.returncode, result.stderr) == (0, "")
        return (tmp_path / name).read_bytes()

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(run, ["a.pdf", "b.pdf"], ["1", "2"])
    assert first == second == run("c.pdf", "3")


def test_without_harfbuzz_subset_the_bytes_are_still_the_same(tmp_path):
    # As on a stock Debian 12, where WeasyPrint falls back on fontTools, which stamps fonts with the time.
    lacking = """
        import cffi, time
        load, now = cffi.FFI.dlopen, time.time
        cffi.FFI.dlopen = lambda ffi, name, *flags: load(ffi, "none" if "subset" in name else name, *flags)
        time.time = lambda: now() + {days} * 86400
    """
    for days in (0, 1):
        cold = {"PSIRUN_PRINT_CACHE": str(tmp_path / f"cache{days}")}
        result = process(
            "sheet",
            "chaser",
            "--game",
            hack(tmp_path),
            "-o",
            tmp_path / f"{days}.pdf",
            before=dedent(lacking.format(days=days)) + UNCHECKED,
            env=cold,
        )
        assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "0.pdf").read_bytes() == (tmp_path / "1.pdf").read_bytes()


def test_a_warm_run_never_imports_weasyprint(tmp_path):
    chaser(tmp_path)
    arguments = "sheet", "chaser", "--copies", 3, "--game", hack(tmp_path), "-o", tmp_path
    result = process(*arguments, before=f"import sys; sys.modules['weasyprint'] = None; {UNCHECKED}")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-99], lambda data: data[:40] + b"x" + data[41:]]
)
def test_a_damaged_cache_changes_nothing(tmp_path, home, damage):
    expected = chaser(tmp_path).read_bytes()
    for entry in home.iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert chaser(tmp_path).read_bytes() == expected


def test_a_cache_that_cannot_be_written_changes_nothing(tmp_path, monkeypatch):
    expected = chaser(tmp_path).read_bytes()
    (tmp_path / "file").touch()  # unlike a read-only folder, this stops root too
    monkeypatch.setenv("PSIRUN_PRINT_CACHE", str(tmp_path / "file/cache"))
    assert chaser(tmp_path).read_bytes() == expected


def test_an_edit_is_seen_even_with_the_same_size_and_date(tmp_path):
    folder = write_pack(tmp_path / "pack", chaser="hint: First")
    before = (folder / "chaser.yaml").stat()
    assert "First" in page_texts(chaser(tmp_path, game=folder))[0]
    write_pack(folder, chaser="hint: Later")
    os.utime(folder / "chaser.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Later" in page_texts(chaser(tmp_path, game=folder))[0]


def test_a_failed_layout_is_not_kept(tmp_path, home):
    folder = write_pack(tmp_path / "pack", chaser="title: " + "W" * 60)
    for _ in range(2):
        with pytest.raises(InputError, match="too long"):
            chaser(tmp_path, game=folder)
    assert not any(b"%PDF" in cache.load(entry.name) for entry in home.glob("*"))


def test_the_cache_drops_its_oldest_entries_and_nothing_else(home, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_ENTRIES", 2)
    home.mkdir()
    (home / "notes.txt").touch()
    for number in range(4):
        cache.store(cache.key(number), b"x")
        os.utime(home / cache.key(number), (number + 1, number + 1))
    assert [cache.load(cache.key(number)) for number in range(4)] == [None, None, b"x", b"x"]
    assert (home / "notes.txt").exists()
