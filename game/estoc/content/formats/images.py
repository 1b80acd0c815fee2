"""The size of an image, read from its header so that a huge one is refused before anything unpacks it."""

import io
import re

from PIL import Image, ImageFile, UnidentifiedImageError

Size = tuple[int, int]

_SVG_PIXELS = {"": 1, "px": 1, "pt": 1, "pc": 1, "in": 90, "cm": 90 / 2.54, "mm": 90 / 25.4}

# Callers have a lower limit of their own. Like the decoder that draws it, forgive damage to a PNG's optional chunks.
Image.MAX_IMAGE_PIXELS = None
ImageFile.LOAD_TRUNCATED_IMAGES = True


def image_size(content: bytes) -> Size | None:
    """The width and height of a PNG, JPEG, GIF, BMP, WebP or SVG image, or None if it is damaged or none of those."""
    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")) as image:
            image.verify()
            size = image.size
    except UnidentifiedImageError:
        size = _svg_size(content)
    except (OSError, SyntaxError, ValueError, IndexError):
        return None
    return size if min(size) > 0 else None


def _svg_size(content: bytes) -> Size:
    root = re.search(r"<svg\b[^>]*>", content[:8192].decode(errors="replace"))
    if root is None:
        return 0, 0
    box = re.search(r"""viewBox=["']\s*(?:[^\s,]+[\s,]+){2}(\d{1,9}\.?\d*)[\s,]+(\d{1,9}\.?\d*)""", root[0])
    across, down = (float(box[1]), float(box[2])) if box else (0, 0)
    width, height = _svg_side(root[0], "width", across), _svg_side(root[0], "height", down)
    return (width, height) if width and height else (round(across), round(down))


def _svg_side(root: str, side: str, box: float) -> int:
    """A length in pixels as Tiled takes it, or 0."""
    length = re.search(rf"""\s{side}\s*=\s*["']\s*(\d{{0,9}}\.?\d+(?:e\+?\d)?)\s*([a-z%]*)\s*["']""", root)
    if length is None:
        return 0
    number, unit = float(length[1]), length[2]
    return round(number * box / 100) if unit == "%" else int(number * _SVG_PIXELS.get(unit, 0))
