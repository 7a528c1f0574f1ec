"""Many games of one kind, played in native code. Both environments stand on this."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import SapperError
from ._position import Position, position
from ._spec import Kind, seed_or_random, spec_of

_SLOW_GAMES_AT_ONCE = 16
"""Python hears Ctrl-C between native calls, so work that asks the solver is done in slices."""
_ODDS_CELLS_AT_ONCE = 128 * 480
"""The odds of a small board take microseconds, less than a call."""

Observed = tuple[NDArray[np.uint8], NDArray[np.int8], NDArray[np.bool_]]
"""The tiles, the action masks, and which games are won. `Discrete.sample` takes only this type of mask."""
Outcomes = tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]
"""The rewards, and which games are terminated and truncated."""


class Rewards(NamedTuple):
    """What a move earns."""

    win: float = 1.0
    loss: float = -1.0
    progress: float = 1.0
    """Shared out over the board's safe cells, and earned as they open."""
    wasted: float = -0.1
    """For choosing a cell that is open already."""


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Batch:
    _threads = 1
    """Also of a batch that was pickled without it."""

    def __init__(
        self, count: int, kind: Kind, rewards: Rewards, max_moves: int | None, threads: int | None = 1
    ) -> None:
        spec = spec_of(kind)
        if spec["rules"]["flag_all"]:
            raise SapperError("bad-field", "An agent places no flags, so it cannot play this level.")
        self.count = count
        self.shape: tuple[int, int] = (spec["height"], spec["width"])
        self.cells: int = spec["height"] * spec["width"]
        self.mines: int = spec["mines"]
        cap: int = spec["rules"]["max_number"]
        self.max_number = cap if cap < 8 else None
        max_moves = self.cells if max_moves is None else max_moves
        if count < 1 or max_moves < 1:
            raise SapperError("bad-field", '"num_envs" and "max_moves" must be at least 1.')
        self._threads = _usable_cores() if threads is None else threads
        if self._threads < 1:
            raise SapperError("bad-field", '"threads" must be at least 1, or None for all cores.')
        self._moves_are_slow = spec["no_guess"] or spec["rules"].get("guesses", "classic") != "classic"
        self._settings = spec, count, max_moves, rewards, self._threads, self._moves_are_slow
        self._handle = _native.new_batch(*self._settings)
        _native.restart_games(self._handle, 0, count, seed_or_random(None))

    def restart(self, seed: int | None, first: int = 0, count: int | None = None) -> None:
        """Game `first + i` gets the seed `seed + i` or, without one, the next of its own series."""
        first_seed = None if seed is None else seed_or_random(seed)
        _native.restart_games(self._handle, first, self.count if count is None else count, first_seed)

    def step(self, actions: ArrayLike) -> tuple[Outcomes, Observed]:
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.size != self.count:
            raise SapperError(
                "bad-action", f"There must be a whole number for each game, {self.count} in all."
            )
        chosen = np.ascontiguousarray(given, np.int64)
        outcomes = np.empty(self.count, np.float32), np.empty(self.count, bool), np.empty(self.count, bool)
        observed = self._blank_observation()
        if self._moves_are_slow:
            # No slice may be played if a later one would be refused.
            if chosen.min() < 0 or chosen.max() >= self.cells:
                raise SapperError("bad-action", f"An action must be from 0 to {self.cells - 1}.")
            self._in_slices(_native.step_games, chosen.ravel(), *outcomes, *observed)
        else:
            _native.step_games(self._handle, 0, self.count, chosen, *outcomes, *observed)
        return outcomes, observed

    def observe(self) -> Observed:
        observed = self._blank_observation()
        _native.observe_games(self._handle, 0, self.count, *observed)
        return observed

    def action_masks(self) -> NDArray[np.bool_]:
        return self.observe()[1].view(np.bool_)

    def odds(self) -> NDArray[np.float32]:
        odds = np.empty((self.count, *self.shape), np.float32)
        self._in_slices(
            _native.write_odds, odds, games=max(_SLOW_GAMES_AT_ONCE, _ODDS_CELLS_AT_ONCE // self.cells)
        )
        return odds

    def values(self) -> NDArray[np.float32]:
        values = np.empty((self.count, *self.shape), np.float32)
        self._in_slices(_native.write_values, values)
        return values

    def positions(self) -> list[Position]:
        cascade: bool = self._settings[0]["rules"]["cascade"]
        return [
            replace(position(tiles, self.mines), max_number=self.max_number, cascade=cascade)
            for tiles in self.observe()[0]
        ]

    def best_actions(self) -> NDArray[np.int64]:
        actions = np.empty(self.count, np.int64)
        self._in_slices(_native.write_best_actions, actions)
        return actions

    def random_actions(self) -> NDArray[np.int64]:
        actions = np.empty(self.count, np.int64)
        _native.write_random_actions(self._handle, 0, self.count, actions)
        return actions

    def seeds(self) -> NDArray[np.uint64]:
        seeds = np.empty(self.count, np.uint64)
        _native.write_seeds(self._handle, 0, self.count, seeds)
        return seeds

    def _blank_observation(self) -> Observed:
        """New arrays each time, since a caller may keep or change the last ones."""
        masks = np.empty((self.count, self.cells), np.int8)
        return np.empty((self.count, *self.shape), np.uint8), masks, np.empty(self.count, bool)

    def _in_slices(
        self, work: Callable[..., None], *arrays: NDArray[Any], games: int = _SLOW_GAMES_AT_ONCE
    ) -> None:
        games *= self._threads
        for first in range(0, self.count, games):
            parts = [array[first : first + games] for array in arrays]
            work(self._handle, first, len(parts[0]), *parts)

    def __deepcopy__(self, memo: object) -> Self:
        """Much quicker than pickling, for searches that copy an environment at every move."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _handle=_native.copy_batch(self._handle, 0, self.count))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_handle": _native.save_games(self._handle, 0, self.count)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._handle = _native.new_batch(*self._settings)
        _native.load_games(self._handle, 0, self.count, state["_handle"])
