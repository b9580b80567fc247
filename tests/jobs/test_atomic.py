"""A file is all new or all old, and a failure gives its true cause."""

import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from psirun_print.jobs.atomic import write_atomically
from psirun_print.problems import InputError

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture
def old(tmp_path):
    """A file that must come through the test whole, with nothing left beside it."""
    path = tmp_path / "kit.pdf"
    path.write_bytes(b"old")
    yield path
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def failing(error: BaseException):
    def fail(*_, **__):
        raise error

    return fail


def test_missing_folders_are_made(tmp_path):
    write_atomically(path := tmp_path / "con" / "day 1" / "kit.pdf", b"new")
    assert path.read_bytes() == b"new"


def test_an_interrupt_leaves_the_old_file(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_atomically(old, b"new")


def test_a_full_disk_is_named(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(InputError, match=r"kit\.pdf: cannot write this file: the disk is full"):
        write_atomically(old, b"new")


def test_a_file_locked_by_a_viewer_is_named(old, monkeypatch):
    as_on_windows = PermissionError(errno.EACCES, "Access is denied", "draft", None, str(old))
    monkeypatch.setattr(Path, "replace", failing(as_on_windows))
    with pytest.raises(InputError, match="another program has this file open"):
        write_atomically(old, b"new")


def test_a_read_only_folder_is_named(old, monkeypatch):
    # Permissions do not bind root, who runs many a CI job.
    with monkeypatch.context() as patch, pytest.raises(InputError, match="its folder is read-only"):
        patch.setattr(Path, "open", failing(PermissionError(errno.EACCES, "Permission denied", "draft")))
        write_atomically(old, b"new")


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(InputError, match="it is read-only"):
        write_atomically(old, b"new")


def test_a_path_that_cannot_be_a_file_is_explained(old):
    for path, cause in ((old.parent, "it is a folder"), (old / "kit.pdf", "is a file, not a folder")):
        with pytest.raises(InputError, match=cause):
            write_atomically(path, b"new")


@posix_only
def test_two_writers_at_once_never_mix(tmp_path):
    path = tmp_path / "kit.pdf"
    versions = [b"a" * 300_000, b"b" * 200_000]

    def write_then_read(data: bytes) -> bytes:
        write_atomically(path, data)
        return path.read_bytes()

    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(write_then_read, versions * 10)) <= set(versions)
    assert list(tmp_path.iterdir()) == [path]


@posix_only
def test_a_link_and_a_private_mode_are_kept(tmp_path):
    (target := tmp_path / "secrets.pdf").touch(0o600)
    (link := tmp_path / "link.pdf").symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink() and target.read_bytes() == b"new"
    assert target.stat().st_mode & 0o777 == 0o600


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new"
