"""The one way in to a document's file and out of it: who its entries are, each write, and taking one back."""

import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from psirun_print import cache
from psirun_print.app.saving import naming
from psirun_print.app.saving.documents import InUseError, OpenFile
from psirun_print.app.saving.operations import Clash, Gone, Operation, Remove, carry_out, difference
from psirun_print.app.saving.versions import Step, Version, Versions
from psirun_print.app.server.folder import folder
from psirun_print.jobs import in_place
from psirun_print.problems import InputError, refuse
from psirun_print.reading.files import File
from psirun_print.saves.in_place.keyed import IdPath, at, carried, keyed
from psirun_print.saves.in_place.rewriting import Typed, is_unicode

Document = TypeVar("Document", bound=OpenFile)

_ONE_BREATH_S = 5  # typing in one field is one step, until a pause this long
_MOST_OPEN = 8
_OUTSIDE = "a change in another program"


def writing() -> AbstractContextManager[None]:
    """Held from opening a document until it is written."""
    return in_place.writing(folder().home)


def versions_of(document: OpenFile) -> Versions:
    return Versions(folder().home, document.path)


def opened(
    kind: type[Document],
    path: Path,
    read: Callable[[File], Document],
    fits: Callable[[Document], bool] = lambda known: True,
) -> Document:
    """The file as it is now. One that was read before will do if it still `fits`: a large one takes long."""
    known: Document | None = folder().open_files.get(path)
    if not (isinstance(known, kind) and known.file == kind.on_disk(path) and fits(known)):
        known = None
    elif (latest := Versions(folder().home, path).latest) and latest.key == known.version:
        return known
    with writing():
        file = kind.on_disk(path)
        document = _recognised(known if known and known.file == file else read(file))
    return _remembered(document)


def _remembered(document: Document) -> Document:
    files = folder().open_files
    files.pop(document.path, None)
    files[document.path] = document
    for key in list(files)[:-_MOST_OPEN]:
        files.pop(key, None)
    return document


def _recognised(document: Document) -> Document:
    """With the ids that its entries had when we last saw the file. What is new becomes a version."""
    versions = versions_of(document)
    last = versions.read(versions.latest.key) if versions.latest else None
    if last and last.value and versions.latest and last.file.data == document.file.data:
        return replace(document.with_ids(last.value), version=versions.latest.key)
    stamp, numbers = cache.digest([document.file.data])[:8], count()
    if last:
        value = carried(last.value, document.value, document.reader.shape)
    else:  # the same ids each time, even where they cannot be kept
        value = keyed(document.value, fresh=lambda: f"@{stamp}{next(numbers):x}")
    document = replace(document, keyed=value, version=stamp)
    with suppress(OSError):  # a folder that cannot be written can still be read and printed from
        if last:
            _mark_removals(versions, document, last, f"Before {_OUTSIDE}")
        version = versions.add(document.typed, _OUTSIDE)
        version.mark = "" if last else "As it was first opened"
        versions.save()
        return replace(document, version=version.key)
    return document


def write(
    old: OpenFile, new: Document, name: str, *, page: str = "", field: str = "", mark: str = ""
) -> Document:
    """One step, with the `name` that follows "Undo". Steps in one `field` run together.

    With a `mark`, the result is listed under it among the earlier versions, and outlasts the others.
    """
    is_changed = new.typed != old.typed
    if not (is_changed or mark):
        return new
    versions = versions_of(old)
    log, step = versions.log, Step(old.version, "", name, page, field, time.time())
    if is_changed:
        _mark_removals(versions, new, old.typed, f"Before {name}")
    version = _put(versions, old, new, name)
    version.mark, version.lasting = mark, bool(mark)
    last = log.done[-1] if log.done and field and not log.undone else None
    if last and (last.field, last.after) == (field, old.version) and step.time - last.time < _ONE_BREATH_S:
        step.before = log.done.pop().before
        if (passed := log.find(old.version)) and not passed.mark:
            versions.drop(passed)
    if is_changed:
        step.after = version.key
        log.done.append(step)
        log.undone.clear()
    versions.save()
    return _remembered(replace(new, version=version.key))


def replace_unread(file: File, new: Typed, name: str) -> None:
    """For a file that does not open. This is no step, but the file is kept as it was."""
    versions = Versions(folder().home, path := Path(file.name))
    versions.add(Typed(file, {}), _OUTSIDE).mark = f"Before {name}"
    in_place.replace(path, file.data, new.file.data, backup=False)
    versions.add(new, name)
    versions.save()


def _put(versions: Versions, old: OpenFile, new: OpenFile, made: str) -> Version:
    """Nothing is written over until there is a copy of it."""
    if not versions.log.find(old.version):
        versions.add(old.typed, "")
    version = versions.add(new.typed, made)
    try:
        new.write_over(old.file)
    except InputError:
        versions.drop(version)
        raise
    return version


def _mark_removals(versions: Versions, new: OpenFile, old: Typed, mark: str) -> None:
    def is_loss(it: Operation) -> bool:
        kind = naming.form_at(new.form, old.value, it.path).kind
        return isinstance(it, Remove) and bool(it.was) and kind not in ("choice", "reference")

    if (latest := versions.latest) and any(map(is_loss, difference(old.value, new.keyed))):
        latest.mark = f"{latest.mark}, and b{mark[1:]}" if latest.lasting else mark


def steps(document: OpenFile) -> dict[str, Any]:
    """What Undo and Redo would do, by name. A page gives the key back, to say which it means."""
    log = versions_of(document).log
    ways = {"undo": log.done, "redo": log.undone}
    named = {way: {"name": it[-1].name, "key": it[-1].after} if it else None for way, it in ways.items()}
    return {**named, "identity": log.identity}


def go_back(document: OpenFile, key: str, *, redo: bool) -> Step:
    """Undo or redo one step. Whatever else has changed since stays."""
    versions, way = versions_of(document), "redo" if redo else "undo"
    source, target = (versions.log.undone, versions.log.done)[:: 1 if redo else -1]
    if not source:
        raise refuse(f"there is nothing to {way}")
    if key != source[-1].after:
        raise refuse(f"another tab has done something since; the next thing to {way} is {source[-1].name}")
    step = source.pop()
    try:
        restored = _without(document, versions.read(step.before), versions.read(step.after))
    except InUseError as error:
        raise refuse(f"cannot {way} {step.name} yet: {error.problems[0].fault}") from None
    except (Clash, Gone, InputError):
        versions.save()
        message = f"cannot {way} {step.name}, since that has been changed again; look in Earlier versions"
        raise refuse(message) from None
    made = step.name if redo else f"undoing {step.name}"
    _mark_removals(versions, restored, document.typed, f"Before {made}")
    version = _put(versions, document, restored, made)
    first = step.first or step.after
    target.append(Step(document.version, version.key, step.name, step.page, first=first))
    versions.save()
    document.went_back(first, redo=redo)
    _remembered(replace(restored, version=version.key))
    return step


def _without(document: Document, before: Typed | None, after: Typed | None) -> Document:
    if not (before and after):
        raise Gone(())
    if document.typed == after:
        return document.restored(before)
    if not is_unicode(before.file):
        raise Clash(None)
    value = document.keyed
    for operation in difference(after.value, before.value):
        value = carry_out(value, operation)
    return document.edited(value, before)


def last_with(document: OpenFile, path: IdPath) -> Typed | None:
    """The latest version that has an entry."""
    versions = versions_of(document)
    earlier: Iterable[Typed | None] = (versions.read(it.key) for it in reversed(versions.log.versions))
    return next((it for it in earlier if it and at(it.value, path) is not None), None)
