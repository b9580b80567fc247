"""One peer's whole process: `peer.py typst|weasyprint TEMPLATE DATA.json OUTPUT.pdf`."""

import sys
from pathlib import Path

FONTS = Path(__file__).resolve().parent.parent / "fonts"


def with_typst(template: str, data: str, output: str) -> None:
    import typst

    fonts = [str(FONTS)]
    typst.compile(
        template,
        output,
        root="/",
        font_paths=fonts,
        ignore_system_fonts=True,
        pdf_tags=False,
        sys_inputs={"data": data},
    )


def with_weasyprint(template: str, data: str, output: str) -> None:
    import json

    import jinja2
    import weasyprint

    html = jinja2.Template(Path(template).read_text(), autoescape=True).render(
        json.loads(Path(data).read_text())
    )
    weasyprint.HTML(string=html, base_url=f"{FONTS.as_uri()}/").write_pdf(output)


if __name__ == "__main__":
    {"typst": with_typst, "weasyprint": with_weasyprint}[sys.argv[1]](*sys.argv[2:])
