"""Updating a user's own file: whole or not at all, never over a newer edit, and with the old one kept."""

from contextlib import suppress
from pathlib import Path

from psirun_print.jobs.atomic import write_atomically
from psirun_print.problems import Place, refuse
from psirun_print.reading.files import read_file


def replace(path: Path, expected: bytes, data: bytes, *, backup: bool = True) -> Path | None:
    """Where the previous version now is, if there was a change to make and a `backup` to keep."""
    if data == expected:
        return None
    kept = _backup_name(path) if backup else None
    _check_unchanged(path, expected)
    if kept:
        write_atomically(kept, expected)
        with suppress(OSError):  # some disks have no permissions
            kept.chmod(path.stat().st_mode & 0o777)  # it has the same secrets
        _check_unchanged(path, expected)
    write_atomically(path, data)
    return kept


def _check_unchanged(path: Path, expected: bytes) -> None:
    if read_file(path).data != expected:
        message = "this file has changed since it was read, so it is left as it is; try again"
        raise refuse(message, Place(str(path)))


def _backup_name(path: Path) -> Path:
    """The first free one, so that no earlier version is ever lost."""
    number = 1
    while (name := path.with_name(f"{path.name}.{number}.bak")).exists() or name.is_symlink():
        number += 1
    return name
