"""Minesweeper: exact odds, proofs, no-guess boards, replays and Gymnasium environments.

A cell is (column, row), from 0. An array is indexed [row, column].
"""

from importlib.util import find_spec

from ._batch import Rewards
from ._calls import call
from ._drawing import Tile
from ._errors import SapperError
from ._evaluation import evaluate, explain_odds, values
from ._game import Board, Game, generate
from ._many_odds import BatchOdds, analyze_batch
from ._picture import scan
from ._position import Position, position, read_position
from ._puzzle import Puzzle, puzzle
from ._replay import Replay, read_replay
from ._solving import Odds, analyze, choose_move, hint
from ._spec import Kind

__all__ = [
    "BatchOdds",
    "Board",
    "Game",
    "Kind",
    "Odds",
    "Position",
    "Puzzle",
    "Replay",
    "Rewards",
    "SapperError",
    "Tile",
    "analyze",
    "analyze_batch",
    "call",
    "choose_move",
    "evaluate",
    "explain_odds",
    "generate",
    "hint",
    "position",
    "puzzle",
    "read_position",
    "read_replay",
    "scan",
    "values",
]

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register("Sapper-v0", "sapper.env:SapperEnv", vector_entry_point="sapper.env:SapperVectorEnv")
