"""Odds, proofs and guesses."""

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._calls import call, interruptibly
from ._drawing import html_of
from ._position import Fields, Position, PositionLike, fields_of, request_of
from .types import Advice, Effort, OddsStatus, ShownMove, Start

_BRIEF_STEPS = 5_000_000
"""What the solver may spend before Ctrl-C has to be heard: some tens of milliseconds."""


def _cells(memory: bytearray) -> NDArray[np.int32]:
    return np.frombuffer(memory, np.int32).reshape(-1, 2)


class Odds:
    """The answer of `analyze`. A list of cells is an array (cells, 2) of column and row."""

    __slots__ = ("_conflict", "_fields", "_mined", "_safe", "probabilities", "status")

    status: OddsStatus
    """"exact"; "partial" if the budget ran out, when what is told is still true; or "impossible"."""
    probabilities: NDArray[np.float64]
    """The chance of a mine, as an array (rows, columns). NaN where a cell is open or undecided."""

    def __init__(self, fields: Fields, steps: int) -> None:
        self._fields = fields
        self.status, chances, self._safe, self._mined, self._conflict = _native.analyze(*fields, steps)
        self.probabilities = np.ndarray((fields[2], fields[1]), np.float64, chances)

    @property
    def safe(self) -> NDArray[np.int32]:
        """Proven safe."""
        return _cells(self._safe)

    @property
    def mined(self) -> NDArray[np.int32]:
        """Proven mines."""
        return _cells(self._mined)

    @property
    def conflict(self) -> NDArray[np.int32]:
        """If impossible: numbers that cannot all be met."""
        return _cells(self._conflict)

    def __repr__(self) -> str:
        return f"<Odds {self.status}: {len(self.safe)} safe, {len(self.mined)} mined>"

    def _repr_html_(self) -> str | None:
        cells, width, height, mines = self._fields
        return html_of(Position(width, height, mines, cells).tiles, self.probabilities)


def analyze(board: PositionLike, mines: int | None = None, *, steps: int = 2_000_000_000) -> Odds:
    """The exact chance of a mine in every cell. Flags are ignored, and `steps` bounds the work."""
    fields = fields_of(board, mines)
    odds = Odds(fields, min(steps, _BRIEF_STEPS))
    if odds.status == "partial" and steps > _BRIEF_STEPS:
        return interruptibly(lambda: Odds(fields, steps))
    return odds


def hint(board: PositionLike, mines: int | None = None, *, near: tuple[int, int] | None = None) -> Advice:
    """The simplest proof of a safe cell or, where there is none, the best guess."""
    advice: Advice = call("hint", position=request_of(board, mines), near=near)
    return advice


def choose_move(
    board: PositionLike, mines: int | None = None, *, effort: Effort = "strong", start: Start = "safe"
) -> ShownMove:
    """What to `open`: proven safe cells, or one guess and its `risk`. `start` is for a first move."""
    move: ShownMove = call("move", position=request_of(board, mines), effort=effort, start=start)
    return move
