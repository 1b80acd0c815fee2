"""The size of an image, read from its header so that a huge one is refused before anything unpacks it."""

import io
import re

from PIL import Image, ImageFile, UnidentifiedImageError

Size = tuple[int, int]

# Callers have a lower limit of their own. Like the decoder that draws it, forgive damage to a PNG's optional chunks.
Image.MAX_IMAGE_PIXELS = None
ImageFile.LOAD_TRUNCATED_IMAGES = True


def image_size(content: bytes) -> Size | None:
    """The width and height of a PNG, JPEG, GIF, BMP, WebP or SVG image, or None if it is damaged or none of those."""
    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")) as image:
            image.verify()
            return image.size
    except UnidentifiedImageError:
        return _svg_size(content)
    except (OSError, SyntaxError, ValueError, IndexError):
        return None


def _svg_size(content: bytes) -> Size | None:
    root = re.search(r"<svg\b[^>]*>", content[:8192].decode(errors="replace"))
    if root is None:
        return None
    sides = [re.search(rf"""\s{side}=["'](\d{{1,9}}\.?\d*)(?:px)?["']""", root[0]) for side in ("width", "height")]
    if sides[0] and sides[1]:
        return round(float(sides[0][1])), round(float(sides[1][1]))
    box = re.search(r"""viewBox=["']\s*(?:[^\s,]+[\s,]+){2}(\d{1,9}\.?\d*)[\s,]+(\d{1,9}\.?\d*)""", root[0])
    return (round(float(box[1])), round(float(box[2]))) if box else None
