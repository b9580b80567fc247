"""A user's picture, made ready to print: upright, on white, scaled down, and with nothing hidden in it."""

import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from psirun_print.pages import Picture
from psirun_print.problems import Place, refuse
from psirun_print.reading.files import File

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 30_000_000
MOST_PIXELS = 65_000_000  # a phone's full-size photo; unpacked, it takes about 260 MB
LONGEST_PX = 1800  # 6 in at 300 dpi
_FORMATS = ("JPEG", "PNG", "WEBP")
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_SMALLER = "save a smaller copy of it"
_FEW_COLOURS = 1024  # a drawing, which JPEG would smudge


def prepare_picture(file: File, place: Place | None = None) -> Picture:
    """`place` is where the picture was asked for, which is where an error points."""
    from PIL import Image, UnidentifiedImageError

    place, named = place or file.place, f"the picture '{file.name}'"
    too_many = refuse(f"{named} is over the limit of {MOST_PIXELS // 10**6} megapixels; {_SMALLER}", place)
    check_size(file, place)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            open_picture(BytesIO(file.data), _FORMATS) as image,
        ):
            if image.width * image.height <= MOST_PIXELS:
                return _prepared(image)
    except Image.DecompressionBombError:
        pass
    except UnidentifiedImageError:
        kind = "is an iPhone's HEIC" if file.data[4:10] == b"ftyphe" else "is not a JPEG, PNG or WebP"
        raise refuse(f"{named} {kind}; save or export it as a JPEG", place) from None
    except Exception:  # decoders fail on bad bytes in every way there is
        raise refuse(f"{named} is damaged or cut short; save it again, or use another", place) from None
    raise too_many


def check_size(file: File, place: Place) -> None:
    if len(file.data) > MOST_BYTES:
        raise refuse(
            f"the picture '{file.name}' is over the limit of {MOST_BYTES // 10**6} MB; {_SMALLER}", place
        )


def open_picture(source: BytesIO | Path, formats: tuple[str, ...] | None = None) -> "Image":
    from PIL import Image, ImageFile, PngImagePlugin

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on, and half a photo would print as grey
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # editors leave megabytes of history
    return Image.open(source, formats=formats)


def scaled_down(picture: Picture, width_px: int) -> Picture:
    """No wider than asked, in the same format."""
    from PIL import Image

    if picture.width_px <= width_px:
        return picture
    with Image.open(BytesIO(picture.data)) as image:
        size = width_px, max(1, round(width_px * picture.height_px / picture.width_px))
        return _encoded(image.resize(size, Image.Resampling.LANCZOS), is_photo=image.format == "JPEG")


def _prepared(image: "Image") -> Picture:
    from PIL import Image

    is_photo, profile = image.format in ("JPEG", "MPO"), image.info.get("icc_profile")
    image.draft(None, (LONGEST_PX, LONGEST_PX))  # a JPEG is unpacked at no more than is needed
    image = _upright(image)
    if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would clip to white
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGB")
    is_photo = is_photo or image.getcolors(_FEW_COLOURS) is None
    image.thumbnail((LONGEST_PX, LONGEST_PX), Image.Resampling.LANCZOS)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return _encoded(image if image.mode == "L" else _in_srgb(image, profile), is_photo=is_photo)


def _upright(image: "Image") -> "Image":
    """Pillow's own way also rewrites the rest of the EXIF, and fails on what cameras leave there."""
    from PIL import ExifTags, Image

    image.load()
    try:
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # the pixels are good, whatever is wrong with this
        turn = None
    return image.transpose(Image.Transpose[turn]) if turn else image


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """The profile goes with the rest of the metadata, and a phone's wide colours would dull without it."""
    from PIL import ImageCms

    try:
        usual = ImageCms.createProfile("sRGB")
        converted = profile and ImageCms.profileToProfile(image, BytesIO(profile), usual, outputMode="RGB")
    except ImageCms.PyCMSError:
        converted = None
    return converted or image.convert("RGB")


def _encoded(image: "Image", *, is_photo: bool) -> Picture:
    image.info.clear()
    saved = BytesIO()
    if is_photo:
        image.save(saved, "JPEG", quality=90)
    else:
        image.save(saved, "PNG")
    return Picture(saved.getvalue(), *image.size)
