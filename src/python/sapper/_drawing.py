"""Tiles as text, as a notebook's table and as pixels."""

import math
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Tile(IntEnum):
    """What a cell shows, if not a number from 0 to 8."""

    COVERED = 9
    FLAG = 10
    QUESTION = 11
    MINE = 12
    """Shown after a loss, as the next two are."""
    EXPLODED = 13
    WRONG_FLAG = 14


class _Look(NamedTuple):
    ink: str
    glyph: str
    """Three pixels by five, as an octal digit a row."""
    paper: str = "f3f4f6"


_RAISED = "b6c2d4"
_LOOKS = {
    "0": _Look("000000", "00000"),
    "1": _Look("1d4ed8", "26227"),
    "2": _Look("15803d", "71747"),
    "3": _Look("b91c1c", "71717"),
    "4": _Look("312e81", "55711"),
    "5": _Look("7c2d12", "74717"),
    "6": _Look("0e7490", "74757"),
    "7": _Look("111827", "71111"),
    "8": _Look("4b5563", "75757"),
    ".": _Look("000000", "00000", _RAISED),
    "F": _Look("b91c1c", "67644", _RAISED),
    "?": _Look("111827", "71202", _RAISED),
    "*": _Look("111827", "02720"),
    "X": _Look("ffffff", "02720", "dc2626"),
    "!": _Look("b91c1c", "05250", _RAISED),
}
LETTERS = "".join(_LOOKS)
"""By a tile's value."""

_CELL_PIXELS = 16
_MAX_NOTEBOOK_CELLS = 10_000


def rows_of(tiles: NDArray[np.uint8]) -> list[str]:
    letters = np.frombuffer(LETTERS.encode(), np.uint8)
    return [row.tobytes().decode() for row in letters[tiles]]


def html_of(tiles: NDArray[np.uint8], chances: NDArray[np.float64] | None = None) -> str | None:
    """None for a board too large to draw, which tells a notebook to show its text instead."""
    if tiles.size > _MAX_NOTEBOOK_CELLS:
        return None
    cells = "".join(
        _html_cell(int(tile), math.nan if chances is None else float(chances[at]))
        for at, tile in np.ndenumerate(tiles)
    )
    grid = f"display:inline-grid;grid-template-columns:repeat({tiles.shape[1]},24px);gap:1px"
    return f'<div style="{grid};font:bold 14px/24px sans-serif;text-align:center">{cells}</div>'


def _html_cell(tile: int, chance: float) -> str:
    text = "&nbsp;" if tile in (0, Tile.COVERED) else LETTERS[tile]
    look = _LOOKS[LETTERS[tile]]
    style = f"color:#{look.ink};background:#{look.paper}"
    if not math.isnan(chance):
        # Only a proven cell is drawn as certain.
        text = str(round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99))
        style = (
            f"color:#000;background:hsl({120 * (1 - chance):.0f},65%,72%);font-size:10px;font-weight:normal"
        )
    return f'<span style="{style}">{text}</span>'


def pixels_of(tiles: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """An array (height, width, 3)."""
    rows, columns = tiles.shape
    return _sprites()[tiles].swapaxes(1, 2).reshape(rows * _CELL_PIXELS, columns * _CELL_PIXELS, 3)


@cache
def _sprites() -> NDArray[np.uint8]:
    sprites = np.full((len(LETTERS), _CELL_PIXELS, _CELL_PIXELS, 3), 0x94, np.uint8)
    for sprite, (ink, glyph, paper) in zip(sprites, _LOOKS.values(), strict=True):
        sprite[1:, 1:] = list(bytes.fromhex(paper))
        dots = np.array([[int(row) & bit != 0 for bit in (4, 2, 1)] for row in glyph])
        sprite[3:13, 5:11][dots.repeat(2, 0).repeat(2, 1)] = list(bytes.fromhex(ink))
    return sprites
