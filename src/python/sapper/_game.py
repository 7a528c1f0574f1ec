"""Dealing and playing."""

import time
from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._calls import call, quick_call
from ._drawing import Tile, html_of, rows_of
from ._position import Position
from ._replay import Replay, layout_of, read_replay
from ._spec import Kind, Spec, seed_or_random, spec_of
from .types import Grade, Method, Phase


@dataclass(frozen=True, eq=False)
class Board:
    """A dealt board."""

    layout: NDArray[np.bool_]
    """An array (rows, columns), true for a mine."""
    seed: int
    first: tuple[int, int]
    """The column and row that it was dealt for."""
    bbbv: int
    grade: Grade | None
    """Set for a no-guess board, as `method` is."""
    method: Method | None
    stalls: int | None
    """Set if stalls were asked for: how many it has."""

    def _repr_html_(self) -> str | None:
        return html_of(np.where(self.layout, Tile.MINE, Tile.COVERED).astype(np.uint8))


def _deal(spec: Spec, seed: int, first: tuple[int, int]) -> Any:
    return (call if spec["no_guess"] else quick_call)("generate", spec=spec, seed=str(seed), first=first)


def generate(*, seed: int | None = None, first: tuple[int, int] | None = None, **kind: Unpack[Kind]) -> Board:
    """The board that `sapper generate` deals. Without `first`, the first cell is the centre."""
    spec = spec_of(kind)
    seed = seed_or_random(seed)
    column, row = (spec["width"] // 2, spec["height"] // 2) if first is None else first
    dealt = _deal(spec, seed, (column, row))
    layout = layout_of(dealt["rows"].split())
    facts = {name: dealt.get(name) for name in ("bbbv", "grade", "method", "stalls")}
    return Board(layout, seed, (column, row), **facts)


class Game:
    """A game under the page's rules, recorded as a replay. The first cell that is opened deals the board."""

    def __init__(self, *, seed: int | None = None, **kind: Unpack[Kind]) -> None:
        self.seed = seed_or_random(seed)
        self._spec = spec_of(kind)
        self._caller = _native.new_caller()
        self._began = time.monotonic()
        self._call(
            "new_game", **self._spec, program="Sapper for Python", played_at_ms=time.time_ns() // 10**6
        )
        self._state = self._call("act")

    @property
    def phase(self) -> Phase:
        phase: Phase = self._state["phase"]
        return phase

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def mines_left(self) -> int:
        """Mines minus flags."""
        return int(self._state["mines_left"])

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """An array (rows, columns) of numbers and `Tile`s. It shows no mine until the game is over."""
        return np.frombuffer(self._state["tiles"], np.uint8).reshape(
            self._spec["height"], self._spec["width"]
        )

    @property
    def position(self) -> Position:
        """What the player knows, for `analyze`, `hint` and `choose_move`."""
        known = self._call("position", left=0, top=0, right=self._spec["width"], bottom=self._spec["height"])
        return Position(known["width"], known["height"], known["mines"], known["tiles"])

    def open(self, column: int, row: int) -> None:
        """Opens a covered cell, or chords on a number."""
        self._state = self._call("act", cell=(column, row), time_ms=self._now_ms())
        if "awaited" not in self._state:
            return
        try:
            dealt = _deal(self._spec, self.seed, (column, row))
            self._call("set_layout", rows=dealt["rows"], origin=dealt["origin"], time_ms=self._now_ms())
        except BaseException:
            self._call("cancel_first_click")
            raise
        finally:
            self._state = self._call("act")

    def flag(self, column: int, row: int) -> None:
        """Places or removes a flag, or chords on a number."""
        self._state = self._call("act", cell=(column, row), flag=True, time_ms=self._now_ms())

    def replay(self) -> Replay:
        """The game so far. It must have begun."""
        return read_replay(self._call("save_game"))

    def _call(self, name: str, **request: object) -> Any:
        return _native.call(self._caller, name, request)

    def _now_ms(self) -> int:
        return round((time.monotonic() - self._began) * 1000)

    def __str__(self) -> str:
        return "\n".join(rows_of(self.tiles))

    def _repr_html_(self) -> str | None:
        return html_of(self.tiles)
