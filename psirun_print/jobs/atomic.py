"""Writing a file so that it is either all new or all old."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from psirun_print.problems import Place, refuse

_LOCKED = "another program has this file open; close it there, or choose another name with -o"
_ELSEWHERE = "choose another place with -o"
_CAUSES = {
    errno.ENOSPC: f"the disk is full; free some space, or {_ELSEWHERE}",
    errno.EDQUOT: f"your share of the disk is full; free some space, or {_ELSEWHERE}",
    errno.EFBIG: f"the file is larger than this disk allows; print less at once, or {_ELSEWHERE}",
    errno.EROFS: f"the disk is read-only; {_ELSEWHERE}",
    errno.EBUSY: _LOCKED,
    errno.ETXTBSY: _LOCKED,
    errno.EISDIR: "it is a folder; give a file's name with -o",
    errno.ENAMETOOLONG: "its name is too long; choose a shorter one with -o",
    errno.ENOTDIR: f"a part of its path is a file, not a folder; {_ELSEWHERE}",
    errno.EEXIST: f"a part of its path is a file, not a folder; {_ELSEWHERE}",
}


def write_atomically(path: Path, data: bytes) -> None:
    """Write beside the file, then rename. Missing folders are made, and a link is followed."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device must not be renamed over; a folder fails here
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise refuse(f"cannot write this file: {_cause(error, path)}", Place(str(path))) from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only", str(path))  # a rename would not notice
    draft = path.with_name(f".psirun-print-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # some disks have no permissions to keep
                    draft.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _cause(error: OSError, path: Path) -> str:
    if not isinstance(error, PermissionError):
        return _CAUSES.get(error.errno or 0, f"{error.strerror or error}; {_ELSEWHERE}")
    if error.filename2:  # only the rename names two files, and by then the folder has taken one
        return _LOCKED
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises
        return _CAUSES[errno.EISDIR]
    if error.filename == os.path.realpath(path):
        return "it is read-only; allow writing to it, or choose another name with -o"
    return f"its folder is read-only; allow writing there, or {_ELSEWHERE}"
