"""Screenshots."""

from typing import Any

import numpy as np

from ._calls import call
from ._errors import SapperError
from .types import Scan


def scan(pixels: Any) -> Scan:
    """The JSON of `sapper scan`, from a Pillow image or bytes in an array (rows, columns, 3 or 4)."""
    array = np.asarray(pixels.convert("RGB") if hasattr(pixels, "convert") else pixels)
    if array.dtype != np.uint8 or array.ndim != 3 or array.shape[2] not in (3, 4):
        raise SapperError("bad-field", "Pixels must be an array (rows, columns, 3 or 4) of uint8.")
    height, width, _ = array.shape
    call("picture_fits", width=width, height=height)
    rgba = np.zeros((height, width, 4), np.uint8)
    rgba[..., :3] = array[..., :3]
    found: Scan = call("scan", width=width, height=height, rgba=rgba.tobytes())
    return found
