from typing import Any, NewType

import numpy as np
from numpy.typing import NDArray

Caller = NewType("Caller", object)
Batch = NewType("Batch", object)

def new_caller() -> Caller: ...
def stop_caller(caller: Caller, /) -> None: ...
def call(caller: Caller, name: str, request: object, /) -> Any: ...
def analyze(
    tiles: bytes, width: int, height: int, mines: int, steps: int, /
) -> tuple[Any, bytearray, bytearray, bytearray, bytearray]: ...
def analyze_many(
    tiles: NDArray[np.uint8],
    mines: NDArray[np.int64],
    width: int,
    height: int,
    max_number: int,
    steps: int,
    statuses: NDArray[np.uint8],
    probabilities: NDArray[np.float64],
    safe: NDArray[np.bool_],
    mined: NDArray[np.bool_],
    /,
) -> None: ...
def new_batch(
    spec: object,
    count: int,
    max_moves: int,
    rewards: tuple[float, float, float, float],
    threads: int = 1,
    moves_are_slow: bool = False,
    /,
) -> Batch: ...
def copy_batch(batch: Batch, first: int, count: int, /) -> Batch: ...
def save_games(batch: Batch, first: int, count: int, /) -> list[object]: ...
def load_games(batch: Batch, first: int, count: int, saved: list[object], /) -> None: ...
def restart_games(batch: Batch, first: int, count: int, first_seed: int | None, /) -> None: ...
def step_games(
    batch: Batch,
    first: int,
    count: int,
    actions: NDArray[np.int64],
    rewards: NDArray[np.float32],
    terminated: NDArray[np.bool_],
    truncated: NDArray[np.bool_],
    tiles: NDArray[np.uint8],
    masks: NDArray[np.int8],
    won: NDArray[np.bool_],
    /,
) -> None: ...
def observe_games(
    batch: Batch,
    first: int,
    count: int,
    tiles: NDArray[np.uint8],
    masks: NDArray[np.int8],
    won: NDArray[np.bool_],
    /,
) -> None: ...
def write_odds(batch: Batch, first: int, count: int, odds: NDArray[np.float32], /) -> None: ...
def write_values(batch: Batch, first: int, count: int, values: NDArray[np.float32], /) -> None: ...
def write_best_actions(batch: Batch, first: int, count: int, actions: NDArray[np.int64], /) -> None: ...
def write_random_actions(batch: Batch, first: int, count: int, actions: NDArray[np.int64], /) -> None: ...
def write_seeds(batch: Batch, first: int, count: int, seeds: NDArray[np.uint64], /) -> None: ...
