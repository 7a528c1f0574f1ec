"""The odds of many positions at once."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._drawing import Tile
from ._errors import SapperError
from ._position import Position, PositionLike, position
from ._solving import _BRIEF_STEPS, analyze
from .types import OddsStatus

_STATUSES = np.array(get_args(OddsStatus))
_POSITIONS_AT_ONCE = 64
"""Python hears Ctrl-C between native calls."""


class BatchOdds(NamedTuple):
    """The answer of `analyze_batch`. All but `status` are arrays (positions, rows, columns)."""

    status: NDArray[np.str_]
    """For each position, as in `Odds`."""
    probabilities: NDArray[np.float64]
    """The chance of a mine. NaN where a cell is open or undecided."""
    safe: NDArray[np.bool_]
    """True where a cell is proven safe."""
    mined: NDArray[np.bool_]


def analyze_batch(
    boards: NDArray[np.integer[Any]] | Sequence[PositionLike],
    mines: ArrayLike | None = None,
    *,
    max_number: int | None = None,
    steps: int = 2_000_000_000,
    threads: int | None = None,
) -> BatchOdds:
    """`analyze` for positions of one size. `mines` is one count for all, or one for each.

    An array (positions, rows, columns) of tiles, such as a vector environment's observations, is solved on
    all cores unless `threads` says otherwise. `max_number` is the games' cap on the numbers.
    """
    counts = None if mines is None else _counts_of(mines, len(boards))

    def position_at(index: int) -> Position:
        found = position(boards[index], None if counts is None else int(counts[index]))
        return found if max_number is None else replace(found, max_number=max_number)

    if isinstance(boards, np.ndarray) and boards.dtype.kind in "iu" and counts is not None:
        odds = _solve_briefly(boards, counts, max_number, min(steps, _BRIEF_STEPS), threads)
        unfinished = np.flatnonzero((odds.status == "partial") & (steps > _BRIEF_STEPS))
        waiting = {index: position_at(index) for index in map(int, unfinished)}
    else:
        waiting = {index: position_at(index) for index in range(len(boards))}
        shapes = {(found.height, found.width) for found in waiting.values()}
        if len(shapes) != 1:
            raise SapperError("bad-field", "A batch must have at least one position, and all of one size.")
        odds = _blank((len(boards), *shapes.pop()))

    for index, found in waiting.items():
        one = analyze(found, steps=steps)
        odds.status[index], odds.probabilities[index] = one.status, one.probabilities
        for marks, cells in ((odds.safe, one.safe), (odds.mined, one.mined)):
            marks[index, cells[:, 1], cells[:, 0]] = True
    return odds


def _counts_of(mines: ArrayLike, positions: int) -> NDArray[np.int64]:
    given = np.asarray(mines)
    if given.dtype.kind not in "iu" or given.shape not in ((), (positions,)):
        raise SapperError("bad-field", '"mines" must be a whole number, or one for each position.')
    return np.full(positions, given, np.int64)


def _blank(shape: tuple[int, ...]) -> BatchOdds:
    status = np.empty(shape[0], _STATUSES.dtype)
    return BatchOdds(status, np.empty(shape, np.float64), np.zeros(shape, bool), np.zeros(shape, bool))


def _solve_briefly(
    boards: NDArray[Any], counts: NDArray[np.int64], max_number: int | None, steps: int, threads: int | None
) -> BatchOdds:
    if boards.ndim != 3 or boards.min(initial=0) < 0 or boards.max(initial=0) > Tile.WRONG_FLAG:
        raise SapperError(
            "bad-field", "An array must have positions, rows and columns of tiles: 0 to 8, or 9 if covered."
        )
    # What the end of a game shows counts as covered.
    tiles = np.ascontiguousarray(np.where(boards > Tile.FLAG, Tile.COVERED.value, boards), np.uint8)
    count, height, width = tiles.shape
    odds = _blank(tiles.shape)
    statuses = np.empty(count, np.uint8)
    cap = 8 if max_number is None else max_number

    def solve(first: int) -> None:
        part = slice(first, first + _POSITIONS_AT_ONCE)
        answers = statuses[part], odds.probabilities[part], odds.safe[part], odds.mined[part]
        _native.analyze_many(tiles[part], counts[part], width, height, cap, steps, *answers)

    with ThreadPoolExecutor(threads or os.cpu_count()) as pool:
        list(pool.map(solve, range(0, count, _POSITIONS_AT_ONCE)))
    odds.status[:] = _STATUSES[statuses]
    return odds
