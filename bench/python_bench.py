"""The Python package: its environments beside one in plain NumPy, and `analyze` beside the program."""

import json
import subprocess
import time
from pathlib import Path
from statistics import median

import gymnasium
import numpy as np

import sapper

ROOT = Path(__file__).parents[1]
SECONDS = 2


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


def time_single(name, env):
    """Each move opens a random covered cell. Choosing it is not timed, and resetting is."""
    random = np.random.default_rng(0)
    _, info = env.reset()
    spent = moves = 0
    while spent < SECONDS / 4:
        action = int(random.choice(np.flatnonzero(info["action_mask"])))
        start = time.process_time()
        _, _, terminated, _, info = env.step(action)
        if terminated:
            _, info = env.reset()
        spent += time.process_time() - start
        moves += 1
    print(f"{name}: {moves / spent:,.0f} moves a CPU-second")


def time_batch(name, count, policy, **options):
    envs = gymnasium.make_vec("sapper:Sapper-v0", num_envs=count, level="expert", **options)
    _, info = envs.reset(seed=0)
    spent = steps = ends = 0
    while spent < SECONDS:
        actions = policy(envs, info)
        start = time.process_time()
        _, _, terminated, _, info = envs.step(actions)
        spent += time.process_time() - start
        steps += count
        ends += np.count_nonzero(terminated)
    # The step after an end only resets.
    print(
        f"{name}: {steps / spent:,.0f} steps a CPU-second, of which {(steps - ends) / spent:,.0f} are moves"
    )


def time_analyze(rounds=25):
    file = ROOT.parent / "shared/solver/positions.jsonl"
    if not file.exists():
        return print("analyze: no reference positions beside the checkout")
    lines = [line for line in file.read_text().splitlines() if json.loads(line)["name"].startswith("expert")]
    positions = [json.loads(line) for line in lines]

    def natively():
        command = [ROOT / "build/native/sapper", "analyze", "--json", "-"]
        answers = subprocess.check_output(command, input="\n".join(lines), text=True)
        return [json.loads(answer)["micros"] for answer in answers.splitlines()]

    def in_python(position):
        start = time.perf_counter()
        sapper.analyze(position["rows"], position["mines"])
        return 1e6 * (time.perf_counter() - start)

    times = np.array([[natively(), list(map(in_python, positions))] for _ in range(rounds)])
    native, python = map(median, np.median(times, axis=0))
    print(f"analyze: median {python:.1f} µs, natively {native:.1f} µs: {python / native:.2f} times")


time_single("NumPy", NumpyExpert())
time_single("Sapper-v0", gymnasium.make("sapper:Sapper-v0").unwrapped)
time_batch("256 at once", 256, lambda envs, _: envs.random_actions())
time_batch("256 with odds", 256, lambda envs, _: envs.random_actions(), with_odds=True)
time_batch("256 led by the strong player", 256, lambda _, info: info["best_action"], with_best_action=True)
time_analyze()
