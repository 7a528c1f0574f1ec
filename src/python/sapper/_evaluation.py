"""The chance of winning."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ._calls import call
from ._position import PositionLike, position, request_of
from .types import Evaluation, OddsAccount, Side, Start


def evaluate(
    board: PositionLike,
    mines: int | None = None,
    *,
    cut: Sequence[Side] | None = None,
    depth: int = 2,
    cells: Sequence[Sequence[int]] = (),
    all: bool = False,
    start: Start = "safe",
) -> Evaluation:
    """The chance to `win`, and the best `moves`, with `cells` or `all` covered cells among them.

    `depth` goes from 0 to 8, and each is four times the work of the one before. `start` is for a first move.
    """
    asked = {"depth": depth, "cells": [tuple(cell) for cell in cells], "all": all, "start": start}
    evaluation: Evaluation = call("evaluate", position=request_of(board, mines, cut), **asked)
    return evaluation


def values(
    board: PositionLike, mines: int | None = None, *, depth: int = 0, start: Start = "safe"
) -> NDArray[np.float64]:
    """The chance to win if each cell is opened next, as an array (rows, columns).

    NaN where a cell is open or has no figure.
    """
    known = position(board, mines)
    table = np.full((known.height, known.width), np.nan)
    for move in evaluate(known, depth=depth, all=True, start=start)["moves"]:
        column, row = move["cell"]
        table[row, column] = move["win"]
    return table


def explain_odds(board: PositionLike, mines: int | None = None, *, cell: Sequence[int]) -> OddsAccount:
    """Why a cell has its risk: in how many layouts it is a mine and, for a small part, those layouts."""
    account: OddsAccount = call("explain_odds", position=request_of(board, mines), cell=tuple(cell))
    return account
