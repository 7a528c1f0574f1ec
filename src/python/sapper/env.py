"""Gymnasium environments: `gymnasium.make("sapper:Sapper-v0")`, and `gymnasium.make_vec` for many at once.

An observation is an array (rows, columns) of tiles: 0 to 8, or 9 where covered. The action
`row * columns + column` opens a cell.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import Batch, Observed, Rewards
from ._drawing import Tile, pixels_of, rows_of
from ._errors import SapperError
from ._position import Position
from ._spec import Kind

__all__ = ["Rewards", "SapperEnv", "SapperVectorEnv"]

Tiles = NDArray[np.uint8]
Info = dict[str, Any]

_RENDER_MODES = ["ansi", "rgb_array"]
_DEFAULT_REWARDS = Rewards()


def _checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *_RENDER_MODES):
        raise SapperError("bad-field", f'"render_mode" must be one of {", ".join(_RENDER_MODES)}.')
    return render_mode


def _spaces(batch: Batch) -> "tuple[Box, Discrete[np.int64]]":
    return Box(0, Tile.WRONG_FLAG.value, batch.shape, np.uint8), Discrete(batch.cells)


def _info(
    batch: Batch, observed: Observed, with_odds: bool, with_values: bool, with_best_action: bool
) -> Info:
    info: Info = {"action_mask": observed[1], "won": observed[2]}
    if with_odds:
        info["odds"] = batch.odds()
    if with_values:
        info["values"] = batch.values()
    if with_best_action:
        info["best_action"] = batch.best_actions()
    return info


def _frame(tiles: Tiles, render_mode: str) -> Any:
    return pixels_of(tiles) if render_mode == "rgb_array" else "\n".join(rows_of(tiles)) + "\n"


class SapperEnv(gymnasium.Env[Tiles, Any]):
    """One game. `with_odds`, `with_values` and `with_best_action` add training targets to `info`."""

    metadata = {"render_modes": _RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        *,
        rewards: Rewards = _DEFAULT_REWARDS,
        max_moves: int | None = None,
        with_odds: bool = False,
        with_values: bool = False,
        with_best_action: bool = False,
        render_mode: str | None = None,
        **kind: Unpack[Kind],
    ) -> None:
        self._batch = Batch(1, kind, rewards, max_moves)
        self._targets = with_odds, with_values, with_best_action
        self._ended = False
        self.mines = self._batch.mines
        self.max_number = self._batch.max_number
        self.render_mode = _checked_mode(render_mode)
        self.observation_space, self.action_space = _spaces(self._batch)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tiles, Info]:
        """With a seed, the board is what `sapper.generate` deals for it and for the first action."""
        self._batch.restart(seed)
        super().reset(seed=seed)
        self._ended = False
        return self._show(self._batch.observe())

    def step(self, action: ArrayLike) -> tuple[Tiles, float, bool, bool, Info]:
        if self._ended:
            raise gymnasium.error.ResetNeeded("The game has ended. Call reset().")
        (rewards, terminated, truncated), observed = self._batch.step(action)
        self._ended = bool(terminated[0] or truncated[0])
        tiles, info = self._show(observed)
        return tiles, float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def render(self) -> Any:
        return self.render_mode and _frame(self._batch.observe()[0][0], self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each covered cell."""
        mask: NDArray[np.bool_] = self._batch.action_masks()[0]
        return mask

    def odds(self) -> NDArray[np.float32]:
        """The exact chance of a mine, as an array (rows, columns).

        0 where open, or before a safe start. NaN where it is not known, as happens under `max_number`.
        """
        odds: NDArray[np.float32] = self._batch.odds()[0]
        return odds

    def values(self) -> NDArray[np.float32]:
        """The chance to win if each cell is opened next. 0 where open, and NaN where it is not known."""
        values: NDArray[np.float32] = self._batch.values()[0]
        return values

    def position(self) -> Position:
        """The observation with its count of mines and its cap, for `analyze`, `hint` and `evaluate`."""
        return self._batch.positions()[0]

    def best_action(self) -> int:
        """The strong player's move, or 0 once the game is over."""
        return int(self._batch.best_actions()[0])

    def board_seed(self) -> int:
        """The seed with which `reset` would give this game again."""
        return int(self._batch.seeds()[0])

    def _show(self, observed: Observed) -> tuple[Tiles, Info]:
        info = _info(self._batch, observed, *self._targets)
        # Gymnasium's own vector environments would gather NumPy's Booleans in an array of objects.
        return observed[0][0], {
            name: values[0] if values.ndim > 1 else values.item() for name, values in info.items()
        }


class SapperVectorEnv(VectorEnv[Tiles, Any, NDArray[Any]]):
    """Many games, stepped in one native call. It plays as that many `SapperEnv` do.

    The step after a game's end ignores its action, and starts the next game. `threads` share out the games,
    and `None` takes every core. The results do not depend on it.
    """

    metadata = {**SapperEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int | None = 1,
        rewards: Rewards = _DEFAULT_REWARDS,
        max_moves: int | None = None,
        with_odds: bool = False,
        with_values: bool = False,
        with_best_action: bool = False,
        render_mode: str | None = None,
        **kind: Unpack[Kind],
    ) -> None:
        self._batch = Batch(num_envs, kind, rewards, max_moves, threads)
        self._targets = with_odds, with_values, with_best_action
        self.num_envs = num_envs
        self.mines = self._batch.mines
        self.max_number = self._batch.max_number
        self.render_mode = _checked_mode(render_mode)
        self.single_observation_space, self.single_action_space = _spaces(self._batch)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Tiles, Info]:
        """Game i gets the seed `seed + i`, or `seed[i]`. `options["reset_mask"]` picks the games to reset."""
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds: Sequence[int | None] = [(int(seed) + i) % 2**64 for i in range(self.num_envs)]
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        picked = (options or {}).get("reset_mask", [True] * self.num_envs)
        if len(seeds) != self.num_envs or len(picked) != self.num_envs:
            raise SapperError("bad-field", '"seed" and "reset_mask" must have an item for each game.')
        for game in map(int, np.flatnonzero(picked)):
            self._batch.restart(seeds[game], game, 1)
        return self._show(self._batch.observe())

    def step(self, actions: ArrayLike) -> tuple[Tiles, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        outcomes, observed = self._batch.step(actions)
        tiles, info = self._show(observed)
        return tiles, *outcomes, info

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(_frame(tiles, self.render_mode) for tiles in self._batch.observe()[0])

    def action_masks(self) -> NDArray[np.bool_]:
        return self._batch.action_masks()

    def odds(self) -> NDArray[np.float32]:
        return self._batch.odds()

    def values(self) -> NDArray[np.float32]:
        return self._batch.values()

    def positions(self) -> list[Position]:
        return self._batch.positions()

    def best_actions(self) -> NDArray[np.int64]:
        return self._batch.best_actions()

    def random_actions(self) -> NDArray[np.int64]:
        """A covered cell of each game. They follow from the seed."""
        return self._batch.random_actions()

    def board_seeds(self) -> NDArray[np.uint64]:
        return self._batch.seeds()

    @cached_property
    def _every_game(self) -> NDArray[np.bool_]:
        return np.ones(self.num_envs, bool)

    def _show(self, observed: Observed) -> tuple[Tiles, Info]:
        info = _info(self._batch, observed, *self._targets)
        # Gymnasium's wrappers ask which games have each item.
        for name in tuple(info):
            info[f"_{name}"] = self._every_game.copy()
        return observed[0], info
