"""Colour emoji, turned to greys that print with black ink alone."""

import pikepdf
from pikepdf import Name, Operator, Pdf, Stream

_LUMA = (0.299, 0.587, 0.114)
_GREY_OPERATOR = {"rg": Operator("g"), "RG": Operator("G")}


def to_grey(pdf: Pdf) -> None:
    """Emoji are pictures in some fonts and coloured shapes in others."""
    for stream in pdf.objects:
        if not isinstance(stream, Stream):
            continue
        if stream.get("/Subtype") == Name.Form:
            if "/Group" in stream:
                stream.Group.CS = Name.DeviceGray
            if b" rg" in stream.read_bytes().lower():
                _recolour(stream)
        elif stream.get("/Subtype") == Name.Image and stream.get("/ColorSpace") != Name.DeviceGray:
            stream.write(pikepdf.PdfImage(stream).as_pil_image().convert("L").tobytes())
            stream.ColorSpace, stream.BitsPerComponent = Name.DeviceGray, 8


def _recolour(stream: Stream) -> None:
    steps = pikepdf.parse_content_stream(stream)
    for index, step in enumerate(steps):
        if operator := _GREY_OPERATOR.get(str(step.operator)):
            grey = sum(float(part) * share for part, share in zip(step.operands, _LUMA, strict=True))
            steps[index] = pikepdf.ContentStreamInstruction([round(grey, 3)], operator)
    stream.write(pikepdf.unparse_content_stream(steps))
