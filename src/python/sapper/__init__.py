"""Minesweeper: exact odds, proofs, no-guess boards, replays and Gymnasium environments.

A cell is (column, row), from 0. An array is indexed [row, column].
"""

from importlib.util import find_spec

from ._batch import Rewards
from ._calls import call
from ._drawing import Tile
from ._errors import SapperError
from ._game import Board, Game, generate
from ._picture import scan
from ._position import Position, position, read_position
from ._replay import Replay, read_replay
from ._solving import Odds, analyze, choose_move, hint
from ._spec import Kind

__all__ = [
    "Board",
    "Game",
    "Kind",
    "Odds",
    "Position",
    "Replay",
    "Rewards",
    "SapperError",
    "Tile",
    "analyze",
    "call",
    "choose_move",
    "generate",
    "hint",
    "position",
    "read_position",
    "read_replay",
    "scan",
]

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register("Sapper-v0", "sapper.env:SapperEnv", vector_entry_point="sapper.env:SapperVectorEnv")
