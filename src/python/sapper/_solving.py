"""Odds, proofs and guesses."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._calls import call, interruptibly
from ._drawing import html_of
from ._position import Fields, Position, PositionLike, plain_fields, position, request_of
from .types import Advice, Effort, OddsStatus, ShownMove, Side, Start

_BRIEF_STEPS = 5_000_000
"""What the solver may spend before Ctrl-C has to be heard: some tens of milliseconds."""


_Memory = bytearray | NDArray[Any]


def _cells(memory: _Memory) -> NDArray[np.int32]:
    return np.frombuffer(memory, np.int32).reshape(-1, 2)


class Odds:
    """The answer of `analyze`. A list of cells is an array (cells, 2) of column and row."""

    __slots__ = ("_conflict", "_mined", "_safe", "_tiles", "estimated", "probabilities", "status")

    status: OddsStatus
    """"exact"; "partial" if some cells have no figure, when what is told is still true; or "impossible"."""
    probabilities: NDArray[np.float64]
    """The chance of a mine, as an array (rows, columns). NaN where a cell is open or undecided."""
    estimated: bool
    """The chances rest on something that the position does not say. `safe` and `mined` never do."""
    _safe: _Memory
    _mined: _Memory
    _conflict: _Memory

    def __init__(self, asked: Fields | Position, steps: int) -> None:
        if isinstance(asked, Position):
            answer = call("analyze", position=request_of(asked, None), steps=steps)
            self._tiles, width, height = asked.cells, asked.width, asked.height
            self.status, chances = answer["status"], answer["probabilities"]
            lists = (np.array(answer[name], np.int32) for name in ("safe", "mined", "conflict"))
            self._safe, self._mined, self._conflict = lists
            self.estimated = answer.get("estimated", False)
        else:
            self._tiles, width, height, _ = asked
            self.status, chances, self._safe, self._mined, self._conflict = _native.analyze(*asked, steps)
            self.estimated = False
        self.probabilities = np.ndarray((height, width), np.float64, chances)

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
        tiles = np.frombuffer(self._tiles, np.uint8).reshape(self.probabilities.shape)
        return html_of(tiles, self.probabilities)


def analyze(
    board: PositionLike,
    mines: int | None = None,
    *,
    cut: Sequence[Side] | None = None,
    steps: int = 2_000_000_000,
) -> Odds:
    """The chance of a mine in every cell. Flags are ignored, and `steps` bounds the work."""
    asked: Fields | Position | None = None if cut is not None else plain_fields(board, mines)
    if asked is None:
        read = position(board, mines, cut)
        asked = plain_fields(read, None) or read
    odds = Odds(asked, min(steps, _BRIEF_STEPS))
    if odds.status == "partial" and steps > _BRIEF_STEPS:
        return interruptibly(lambda: Odds(asked, steps))
    return odds


def hint(
    board: PositionLike,
    mines: int | None = None,
    *,
    cut: Sequence[Side] | None = None,
    near: tuple[int, int] | None = None,
) -> Advice:
    """The simplest proof of a safe cell or, where there is none, the best guess."""
    advice: Advice = call("hint", position=request_of(board, mines, cut), near=near)
    return advice


def choose_move(
    board: PositionLike,
    mines: int | None = None,
    *,
    cut: Sequence[Side] | None = None,
    effort: Effort = "strong",
    start: Start = "safe",
) -> ShownMove:
    """What to `open`: proven safe cells, or one guess and its `risk`. `start` is for a first move."""
    move: ShownMove = call("move", position=request_of(board, mines, cut), effort=effort, start=start)
    return move
