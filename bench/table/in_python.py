"""The rows of the Python package, for ways.py: in_python.py [ROW INPUT]"""

import json
import sys
import time
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np

import sapper

SECONDS = 0.5


class NumpyExpert:
    """The baseline: Expert as people write it for themselves, with the same observation and mask."""

    def __init__(self):
        self.random = np.random.default_rng(0)
        self.reset()

    def reset(self):
        self.tiles = np.full((16, 30), 9, np.uint8)
        self.mines = None
        return self.tiles.copy(), {"action_mask": self.tiles.ravel() == 9}

    def deal(self, first):
        picked = self.random.choice(479, 99, replace=False)
        self.mines = np.zeros((16, 30), np.uint8)
        self.mines.ravel()[picked + (picked >= first)] = 1
        padded = np.pad(self.mines, 1)
        self.numbers = sum(padded[row : row + 16, col : col + 30] for row in range(3) for col in range(3))

    def step(self, action):
        if self.mines is None:
            self.deal(action)
        lost = self.mines.flat[action]
        waiting = [] if lost else [divmod(action, 30)]
        while waiting:
            row, col = waiting.pop()
            if 0 <= row < 16 and 0 <= col < 30 and self.tiles[row, col] == 9:
                self.tiles[row, col] = self.numbers[row, col]
                if self.numbers[row, col] == 0:
                    waiting += [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        mask = self.tiles.ravel() == 9
        won = np.count_nonzero(mask) == 99
        return self.tiles.copy(), float(won) - float(lost), lost or won, False, {"action_mask": mask}


def time_single(make_env, seed):
    """Each move opens a random covered cell. Choosing it is not timed, and resetting is."""
    env = make_env()
    random = np.random.default_rng(int(seed))
    _, info = env.reset()
    spent = moves = 0
    while spent < SECONDS / 2:
        action = int(random.choice(np.flatnonzero(info["action_mask"])))
        start = time.process_time()
        _, _, terminated, _, info = env.step(action)
        if terminated:
            _, info = env.reset()
        spent += time.process_time() - start
        moves += 1
    return {"steps a CPU-second": moves / spent}


def time_batch(count, seed, **options):
    """Moves are random unless the strong player makes them. The step after an end only resets."""
    envs = gymnasium.make_vec("sapper:Sapper-v0", num_envs=count, level="expert", **options)
    _, info = envs.reset(seed=int(seed))
    clock, unit = (time.perf_counter, "second") if "threads" in options else (time.process_time, "CPU-second")
    spent = steps = 0
    # All games begin together, and the strong player's first guesses are its slowest.
    while spent < SECONDS or steps < 300 * count * ("best_action" in info):
        actions = info["best_action"] if "best_action" in info else envs.random_actions()
        start = clock()
        info = envs.step(actions)[4]
        spent += clock() - start
        steps += count
    return {f"steps a {unit}": steps / spent}


def items_of(given, value):
    if given == "seed":
        return range(int(value), int(value) + 20)
    if given == "replays":
        return [file.read_bytes() for file in sorted(Path(value).rglob("*.sapper"))]
    return [(line["rows"], line["mines"]) for line in map(json.loads, Path(value).read_text().splitlines())]


def each(given, work):
    """The mean of a call on each item."""

    def run(value):
        items = items_of(given, value)
        start, calls = time.process_time(), 0
        while time.process_time() - start < SECONDS:
            for item in items:
                work(item)
            calls += len(items)
        return {"CPU-µs": 1e6 * (time.process_time() - start) / calls}

    return given, run


def play_game(seed):
    game = sapper.Game(seed=seed, no_guess=True)
    while not game.over:
        for cell in sapper.choose_move(game.position)["open"]:
            game.open(*cell)


ROWS = {
    "generate, Expert": each("seed", lambda seed: sapper.generate(seed=seed)),
    "no-guess, Expert": each("seed", lambda seed: sapper.generate(seed=seed, no_guess=True)),
    "puzzle, difficulty 3": each("seed", lambda seed: sapper.puzzle(seed=seed, difficulty=3)),
    "analyze, Expert": each("expert", lambda position: sapper.analyze(*position)),
    "analyze, 1,000²": each("large", lambda position: sapper.analyze(*position)),
    "hint, Expert": each("expert", lambda position: sapper.hint(*position)),
    "hint, easy beside a hard count": each("tangle", lambda position: sapper.hint(*position)),
    "a guess of the strong player": each("guesses", lambda position: sapper.choose_move(*position)),
    "evaluate, Expert": each("guesses", lambda position: sapper.evaluate(*position, depth=0)),
    "a whole no-guess game, Expert": each("seed", play_game),
    "read a replay, Expert": each("replays", sapper.read_replay),
    "review, Expert": each("replays", lambda file: sapper.read_replay(file).review()),
    "review without grades": each("replays", lambda file: sapper.read_replay(file).review(grade=False)),
    "environment, a plain one in NumPy": ("seed", partial(time_single, NumpyExpert)),
    "environment, Sapper-v0": (
        "seed",
        partial(time_single, lambda: gymnasium.make("sapper:Sapper-v0").unwrapped),
    ),
    "batch of 256": ("seed", partial(time_batch, 256)),
    "batch of 256, with odds": ("seed", partial(time_batch, 256, with_odds=True)),
    "batch of 256, led by the strong player": ("seed", partial(time_batch, 256, with_best_action=True)),
    "batch of 4,096 on all cores": ("seed", partial(time_batch, 4096, threads=None)),
    "batch of 4,096 on all cores, with odds": (
        "seed",
        partial(time_batch, 4096, threads=None, with_odds=True),
    ),
}

if len(sys.argv) == 1:
    print(json.dumps({name: given for name, (given, _) in ROWS.items()}))
else:
    print(json.dumps(ROWS[sys.argv[1]][1](sys.argv[2])))
