"""Sheets, blank or filled, as one web page that keeps what is typed and loads nothing."""

import base64
import hashlib
import io
import json
import logging
import re
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from psirun_print.assets import TEMPLATES
from psirun_print.layout.markup import Draft, SheetSpec, draft, font_faces, page_html
from psirun_print.layout.medium import Medium
from psirun_print.layout.slots import Screen
from psirun_print.layout.templates import blaming_the_template, templates_of
from psirun_print.locks import PRESS
from psirun_print.packs.pack import Pack
from psirun_print.pages import Copy, Face
from psirun_print.reading.names import slug

_EMBEDDED: tuple[Face, ...] = ("title", "label")  # running text is in the reader's own font
_POLICY = (
    "default-src 'none'; script-src 'sha256-{}'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'"
)
_HEAD = """<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script>{script}</script>
"""
_OPENING = re.compile(r"\s*<!DOCTYPE html>\s*<html[^>]*>\s*<head>\s*", re.IGNORECASE)
# The policy stops a pack's script, but not a `meta` that leaves the page or a `link` that calls ahead.
_ACTIVE = r"(?:script|meta|link|base|i?frame|object|embed)(?![a-z0-9-])"
_ACTIVE_ELEMENT = re.compile(rf"<script\b[^<]*</script\s*>|</?{_ACTIVE}[^<>]*>", re.IGNORECASE)
_ACTIVE_OPENER = re.compile(rf"<(?={_ACTIVE})", re.IGNORECASE)


class _Leaf(NamedTuple):
    """One copy on the page."""

    id: str
    link: str
    is_at_hand: bool  # its link never scrolls out of sight
    body: Markup
    record: str  # what the script needs to know, if the copy can be typed on


def web_page(pack: Pack, title: str, copies: Sequence[Copy]) -> str:
    medium, leaves, drafts = Medium("screen"), list[_Leaf](), list[Draft]()
    for number, (copy, drafted) in enumerate(_drafts(pack, copies, medium), 1):
        has_fields = any(slot.editable and slot.kind != "area" for slot in drafted.slots)
        name = copy.title or drafted.title
        goes_on = bool(leaves) and copy.sheet == "notes"
        is_at_hand = bool(copy.title) and not (copy.bookmark or has_fields or goes_on)
        record = _record(pack, title, copy, name, number) if has_fields else ""
        leaves.append(_Leaf(f"sheet{number}", "" if goes_on else name, is_at_hand, drafted.body, record))
        drafts.append(drafted)

    with PRESS, blaming_the_template(pack.trees["pack"].place):
        templates = templates_of(pack)
        words = pack.wording("phone")
        phone = templates.get_template("shared/phone.html")
        body = phone.render(leaves=leaves, w=words, game=pack.manifest.game)
        own_style = templates.get_template("shared/phone.css").render()
        styles = (*(style for it in drafts for style in it.styles), own_style)
    text = "".join(set(body))
    fonts = font_faces({face: _data_url(pack.fonts[face], text + text.upper()) for face in _EMBEDDED})
    whole = replace(drafts[0], body=Markup(body), styles=styles)
    return _sealed(page_html(pack, title, [whole], medium, fonts), pack.language)


def _drafts(pack: Pack, copies: Sequence[Copy], medium: Medium) -> Iterator[tuple[Copy, Draft]]:
    """Each copy, and after it a page of notes with whatever its template has no box for."""
    waiting, number = deque(copies), 0
    while waiting:
        copy, number = waiting.popleft(), number + 1
        screen = Screen(f"sheet{number}", copy.entries, copy.pictures, copy.parts)
        drafted = draft(pack, SheetSpec(copy.sheet, copy.variant, medium, whose=copy.title), screen)
        yield copy, drafted
        boxes = {slot.name for slot in drafted.slots}
        unplaced = (line for box, line in copy.spare.items() if copy.entries.get(box) and box not in boxes)
        if text := "\n".join(filter(None, unplaced)):
            waiting.appendleft(Copy("notes", {"title": copy.title, "text": text}, title=copy.title))


def _record(pack: Pack, title: str, copy: Copy, name: str, number: int) -> str:
    """`owner` stays the same from one printing of a sheet to the next. `printing` changes with its words."""
    whose = [pack.manifest.game, title, copy.sheet, copy.title or number]
    return json.dumps(
        {
            "sheet": copy.sheet,
            "memo": dict(copy.memo),
            "file": slug(name) or copy.sheet,
            "owner": _digest(whose),
            "printing": _digest([dict(copy.entries), dict(copy.memo)]),
        },
        ensure_ascii=False,
    )


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def _sealed(html: str, language: str) -> str:
    """The page under a head of ours, which no template of a pack can replace or come before."""
    script = (TEMPLATES / "shared/phone.js").read_text(encoding="utf-8")
    policy = _POLICY.format(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode())
    opening = _OPENING.match(html)
    inert = _ACTIVE_OPENER.sub("&lt;", _ACTIVE_ELEMENT.sub("", html[opening.end() if opening else 0 :]))
    return _HEAD.format(language=language, policy=policy, script=script) + inert.lstrip()


def _data_url(path: Path, text: str) -> str:
    from fontTools import subset

    logging.getLogger("fontTools.subset").setLevel(logging.ERROR)  # it warns of each table it drops
    options = subset.Options(flavor="woff", hinting=False)
    stream = io.BytesIO()
    with subset.load_font(path, options) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        subset.save_font(font, stream, options)
    return f"data:font/woff;base64,{base64.b64encode(stream.getvalue()).decode()}"
