"""Wraps drafted sheets in a whole HTML document."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from psirun_print.layout.markup import Draft
from psirun_print.layout.medium import Medium
from psirun_print.layout.templates import blaming_the_template, templates_of
from psirun_print.packs.pack import Pack
from psirun_print.pages import Face

# Stylesheets name four families. Each face is a family, a weight and a style.
_FACES: dict[Face, tuple[str, int, str]] = {
    "title": ("Title", 400, "normal"),
    "label": ("Label", 400, "normal"),
    "body": ("Body", 400, "normal"),
    "bold": ("Body", 700, "normal"),
    "italic": ("Body", 400, "italic"),
    "hand": ("Hand", 400, "normal"),
    "hand_bold": ("Hand", 700, "normal"),
}


def font_faces(urls: Mapping[Face, str]) -> str:
    rule = '@font-face {{ font-family: {}; font-weight: {}; font-style: {}; src: url("{}") }}\n'
    return "".join(rule.format(*_FACES[face], url) for face, url in urls.items())


def page_html(pack: Pack, title: str, drafts: Sequence[Draft], medium: Medium, fonts: str = "") -> str:
    styles = dict.fromkeys([fonts, *(style for drafted in drafts for style in drafted.styles)])
    with blaming_the_template(pack.trees["pack"].place):
        return (
            templates_of(pack)
            .get_template("shared/document.html")
            .render(
                title=str(title),
                language=pack.language,
                medium=medium.kind,
                style=Markup("\n".join(styles)),
                sheets=[drafted.body for drafted in drafts],
            )
        )
