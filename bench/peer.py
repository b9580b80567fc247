"""Typst's whole process: `peer.py TEMPLATE DATA.json OUTPUT.pdf`."""

import sys
from pathlib import Path

import typst

template, data, output = sys.argv[1:]
fonts = [str(Path(__file__).resolve().parent.parent / "fonts")]
typst.compile(
    template,
    output,
    root="/",
    font_paths=fonts,
    ignore_system_fonts=True,
    pdf_tags=False,
    sys_inputs={"data": data},
)
