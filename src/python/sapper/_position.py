"""What a player knows of a board."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._calls import call
from ._drawing import LETTERS, Tile, html_of, rows_of
from ._errors import SapperError

File = str | os.PathLike[str] | bytes
"""A path, or a file's content."""

_NOT_A_TILE = 255
_TILE_OF_LETTER = bytes(
    LETTERS.index(chr(byte)) if chr(byte) in LETTERS[: Tile.FLAG + 1] else _NOT_A_TILE for byte in range(256)
)


@dataclass(frozen=True)
class Position:
    """Open numbers, covered cells and flags, and the count of all mines. It has no room for hidden ones."""

    width: int
    height: int
    mines: int
    cells: bytes = field(repr=False)
    """A tile a cell, row by row."""

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """An array (rows, columns) of 0 to 8, `Tile.COVERED` and `Tile.FLAG`."""
        return np.frombuffer(self.cells, np.uint8).reshape(self.height, self.width)

    @property
    def rows(self) -> list[str]:
        return rows_of(self.tiles)

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def _repr_html_(self) -> str | None:
        return html_of(self.tiles)


PositionLike = Position | str | Sequence[str] | NDArray[np.integer[Any]]
"""Rows of digits, "." for covered and "F" for flagged; a diagram as one text; or an array of tiles."""

Fields = tuple[bytes, int, int, int]


def position(board: PositionLike, mines: int | None = None) -> Position:
    """Makes a `Position`. `mines` counts all of the board's, and is needed unless `board` tells it."""
    cells, width, height, count = fields_of(board, mines)
    return Position(width, height, count, cells)


def read_position(file: File, mines: int | None = None) -> Position:
    """The first position in a file: a diagram, a board after its first click, or a replay at its end."""
    return position(_read(content_of(file), mines))


def fields_of(board: PositionLike, mines: int | None) -> Fields:
    """The tiles, width, height and mines. Plain rows take a short way, since `analyze` takes microseconds."""
    if isinstance(board, Position):
        return board.cells, board.width, board.height, board.mines if mines is None else mines
    if isinstance(board, np.ndarray) and board.dtype.kind != "U":
        return _array_fields(board, mines)
    if not isinstance(board, str):
        rows: Sequence[Any] = list(board)
        cells = "".join(rows).encode().translate(_TILE_OF_LETTER)
        if mines is not None and _NOT_A_TILE not in cells and len(set(map(len, rows))) == 1:
            return cells, len(rows[0]), len(rows), mines
        board = "\n".join(rows)
    return fields_of(_read(board.encode(), mines), None)


def request_of(board: PositionLike, mines: int | None) -> dict[str, object]:
    return dict(zip(("tiles", "width", "height", "mines"), fields_of(board, mines), strict=True))


def content_of(file: File) -> bytes:
    return file if isinstance(file, bytes) else Path(file).read_bytes()


def _array_fields(tiles: NDArray[Any], mines: int | None) -> Fields:
    if mines is None:
        raise SapperError("missing-mine-count", 'An array does not say how many mines it has. Give "mines".')
    is_board = tiles.ndim == 2 and tiles.size > 0 and tiles.dtype.kind in "iu"
    if not is_board or tiles.min() < 0 or tiles.max() > Tile.WRONG_FLAG:
        raise SapperError(
            "bad-field", "An array must have rows and columns of tiles: 0 to 8, or 9 if covered."
        )
    # What the end of a game shows counts as covered.
    known = np.where(tiles > Tile.FLAG, Tile.COVERED.value, tiles).astype(np.uint8)
    return known.tobytes(), tiles.shape[1], tiles.shape[0], mines


def _read(content: bytes, mines: int | None) -> Position:
    found = call("read_position", text=content, mines=mines)
    return Position(found["width"], found["height"], found["mines"], found["tiles"])
