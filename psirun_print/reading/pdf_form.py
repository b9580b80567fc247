"""Our fillable sheets, read back after any viewer has saved them."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from psirun_print.fields import HIDDEN_BOX, About, FieldName, fingerprint
from psirun_print.pages import Entries
from psirun_print.problems import InputError, Place, Problem, refuse
from psirun_print.reading.files import File

if TYPE_CHECKING:
    from psirun_print.reading.pdf_fields import Annotations

# What tools add to a field's name when they join files that both have it. Our own names quote these signs.
_RENAMED = re.compile(r"(?:[+#]\d+)+$")


class FilledCopy(Struct, frozen=True):
    """One copy of a sheet, as it stands in a fillable PDF."""

    sheet: str
    memo: Mapping[str, str]
    values: Entries  # of every field that is there: an empty one is "" or False
    place: Place  # the file, and the page on which the copy starts


def read_form(file: File, warnings: list[Problem]) -> list[FilledCopy]:
    """Every copy in the file, in page order, whether or not anything is written on it."""
    contents = _contents(file)
    copies = []
    for (sheet, *_), (page, values) in _copies(contents, file, warnings).items():
        place = Place(file.name, page=page)
        about = About.parse(str(values.pop(HIDDEN_BOX, "")))
        if about is None:
            message = "this sheet has lost its hidden note of where it came from; check whose it is taken for"
            warnings.append(Problem(place, message))
        copies.append(FilledCopy(sheet, about.memo if about else {}, values, place))
    if not copies:
        raise refuse(_why_no_sheets(contents), Place(file.name))
    for page, text in contents.comments:
        what = f"the comment '{text[:60]}'" if text else "a drawing or mark"
        message = f"{what} is not in a field, so it is not read; type it into one of the sheet's fields"
        warnings.append(Problem(Place(file.name, page=page), message))
    return copies


def was_typed_into(file: File) -> bool:
    """Whether replacing this file would lose something that a person typed or drew in it."""
    from psirun_print.reading.pdf_fields import OpaqueError

    try:
        contents = _contents(file)
    except InputError as error:
        return isinstance(error, OpaqueError)
    strays: list[Problem] = []
    try:
        copies = _copies(contents, file, strays)
    except InputError:
        return True
    for _, values in copies.values():
        about = About.parse(str(values.pop(HIDDEN_BOX, "")))
        if fingerprint(values) != (about.written if about else fingerprint({})):
            return True
    return bool(strays or contents.comments)


def _contents(file: File) -> "Annotations":
    from psirun_print.reading.pdf_fields import read_annotations  # pikepdf is slow to import

    return read_annotations(file)


def _copies(
    contents: "Annotations", file: File, warnings: list[Problem]
) -> dict[tuple[str, str, int], tuple[int, dict[str, str | bool]]]:
    """The first page and the values of each copy. In joined files, one starts at each hidden note's page."""
    named = [(FieldName.parse(_RENAMED.sub("", field.name)), field) for field in contents.fields]
    starts: dict[str, list[int]] = defaultdict(list)
    for name, field in named:
        if name and name.box == HIDDEN_BOX:
            starts[name.copy].append(field.page)
    copies: dict[tuple[str, str, int], tuple[int, dict[str, str | bool]]] = {}
    for name, field in named:
        place = Place(file.name, page=field.page)
        if name:
            which = max(1, bisect_right(starts[name.copy], field.page))
            values = copies.setdefault((name.sheet, name.copy, which), (field.page, {}))[1]
            earlier = values.get(name.box)
            if earlier and field.value and earlier != field.value:
                message = (
                    f"the field '{name.box}' is here twice, with different text, as when PDFs are joined; "
                    "give each player's own file instead"
                )
                raise refuse(message, place)
            values[name.box] = earlier or field.value
        elif field.value:
            message = f"the field '{field.name}' is not one of ours, so it is not read; copy it over by hand"
            warnings.append(Problem(place, message))
    return copies


def _why_no_sheets(contents: "Annotations") -> str:
    if contents.fields:
        return "this PDF is a form that psirun-print did not make; use one of our fillable sheets"
    if contents.scanned:
        return "this PDF is a scan or a photo, with no fields to read; type what it says into a saved game"
    return (
        "this PDF has no form fields: it was not made fillable, or was flattened by 'Print to PDF'; "
        "use a fillable sheet, and keep what is typed with the viewer's Save or Download"
    )
