"""The rows of each way in. They use only what the user docs promise, so older builds can run them too."""

import json
import os
import re
import resource
import shlex
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from inputs import EXPERT_POSITIONS, GUESSES, REPLAYS, Inputs

HERE = Path(__file__).resolve().parent

Figures = dict[str, float | str]
"""By a label that gives the unit."""


class Failed(Exception):
    pass


@dataclass(frozen=True)
class Build:
    """A checkout in which `./run bench` has been run."""

    root: Path

    @property
    def program(self) -> Path:
        return self.root / "build/native/sapper"


@dataclass(frozen=True)
class Row:
    name: str
    run: Callable[[Build, Inputs], Figures]
    rounds: int = 3


def output_of(command: Sequence[object], *, cwd: Path | None = None, keep: bool = True) -> tuple[str, str]:
    stdout = subprocess.PIPE if keep else subprocess.DEVNULL
    # NumPy's idle threads would count as CPU time.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "NO_COLOR": "1"}
    try:
        done = subprocess.run(
            list(map(str, command)),
            cwd=cwd,
            env=environment,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )
    except OSError as error:
        raise Failed(error) from error
    if done.returncode != 0:
        raise Failed((done.stderr or done.stdout or f"Exit status {done.returncode}").strip()[-500:])
    return done.stdout, done.stderr


def cpu_seconds_of(command: Sequence[object]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output_of(command, keep=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime - before.ru_utime + after.ru_stime - before.ru_stime


def program_row(name: str, arguments: str, count: int = 0, *, repeats: int = 1) -> Row:
    """A whole process. `{NAME}` stands for an input, or for its files if it is a folder.

    With a `count` of items the figure is a rate, and otherwise it is the time and the memory.
    """

    def run(build: Build, inputs: Inputs) -> Figures:
        command: list[object] = [build.program]
        for word in arguments.split():
            value = getattr(inputs, word[1:-1]) if word.startswith("{") else word
            command += (
                sorted(value.rglob("*.sapper")) if isinstance(value, Path) and value.is_dir() else [value]
            )
        seconds = statistics.median(cpu_seconds_of(command) for _ in range(repeats))
        if count:
            return {"a CPU-second": count / seconds}
        # A child of Python itself would be charged with Python's memory.
        kilobytes = int(output_of(["time", "--format=%M", *command], keep=False)[1].split()[-1])
        return {"CPU-ms": 1000 * seconds, "peak MB": kilobytes / 1000}

    return Row(name, run)


def solver_alone(build: Build, inputs: Inputs) -> Figures:
    answers = output_of([build.program, "analyze", "--json", inputs.expert])[0].splitlines()
    return {"median µs": statistics.median(json.loads(answer)["micros"] for answer in answers)}


def referee(build: Build, inputs: Inputs) -> Figures:
    games = 100
    bot = f"{shlex.quote(str(build.program))} bot --effort fast"
    command = [build.program, "referee", "--bot", bot, "--games", games, "--seed", inputs.seed]
    return {"a CPU-second": games / cpu_seconds_of(command)}


def tathams_boards(_build: Build, _inputs: Inputs) -> Figures:
    return {"a CPU-second": 100 / cpu_seconds_of(["/usr/games/sgt-mines", "--generate", 100, "30x16n99"])}


def terminal_game(build: Build, _inputs: Inputs) -> Figures:
    return figures_in(output_of([sys.executable, HERE.parent / "terminal.py", build.program])[0])


def program_rows(_build: Build) -> list[Row]:
    def made(name: str, arguments: str, count: int, option: str = "--count") -> Row:
        return program_row(name, f"{arguments} --json --threads 1 --seed {{seed}} {option} {count}", count)

    return [
        program_row("start", "--version", repeats=15),
        made("generate, Expert", "generate", 20_000),
        program_row("generate, 3,162²", "generate --json --board 3162x3162/2000000 --seed {seed}"),
        made("no-guess, Expert", "generate --no-guess", 3000),
        Row("no-guess, Expert, by Tatham's Mines", tathams_boards),
        made("no-guess, 30x16/170", "generate --no-guess --board 30x16/170", 500),
        program_row("no-guess, 1,000²", "generate --json --no-guess --board 1000x1000/200000 --seed {seed}"),
        made("stalls, 10 on Expert", "generate --no-guess --stalls 10", 8),
        made("puzzle, difficulty 3", "puzzle --difficulty 3", 50),
        program_row("daily", "daily --json --date 2027-01-01", repeats=5),
        Row("analyze, Expert, the solver alone", solver_alone),
        program_row("analyze, Expert", "analyze --json {expert}", EXPERT_POSITIONS, repeats=5),
        program_row("analyze, 3,162²", "analyze --json {huge}"),
        program_row("hint, Expert", "hint --json {expert}", EXPERT_POSITIONS, repeats=3),
        program_row("hint, easy beside a hard count", "hint {tangle}", repeats=15),
        program_row("hint, 3,162²", "hint --json {huge}"),
        program_row("evaluate, Expert", "evaluate --json --depth 0 --threads 1 {guesses}", GUESSES),
        made("simulate, fast", "simulate --effort fast", 4000, "--games"),
        made("simulate, strong", "simulate --effort strong", 600, "--games"),
        made("simulate, fair guesses", "simulate --effort fast --guesses fair", 1000, "--games"),
        Row("referee and bot, Expert", referee),
        program_row("inspect, Expert", "inspect --json" + " {replays}" * 20, 20 * REPLAYS),
        program_row("review, Expert", "review --json {replays}", REPLAYS),
        program_row("review without grades", "review --json --no-grades {replays}", REPLAYS),
        Row("play, in a terminal", terminal_game, rounds=1),
    ]


def package_rows(command_for: Callable[[Build], list[object]], build: Build) -> list[Row]:
    """A script lists its rows with the input of each, and prints a row's figures as JSON."""

    def run(name: str, given: str, build: Build, inputs: Inputs) -> Figures:
        figures: Figures = json.loads(output_of([*command_for(build), name, getattr(inputs, given)])[0])
        return figures

    listed = json.loads(output_of(command_for(build))[0])
    return [Row(name, partial(run, name, given)) for name, given in listed.items()]


def figures_in(output: str) -> Figures:
    """Of the lines "LABEL: TEXT", and above all those that `report` in figures.ts prints."""
    figures: Figures = {}
    for label, text in re.findall(r"^(\w[^:\n]*): (.+)$", output, re.MULTILINE):
        if spread := re.fullmatch(r"median ([\d.]+), p99 ([\d.]+), max [\d.]+ (.*) \(\d+ samples\)", text):
            figures[f"{label}, median {spread[3]}"] = float(spread[1])
            figures[f"{label}, p99 {spread[3]}"] = float(spread[2])
        elif single := re.fullmatch(r"([\d.]+) ([^\d]+)", text):
            figures[f"{label}, {single[2]}"] = float(single[1])
        else:
            figures[label] = text
    return figures


PLAYWRIGHT = ["npx", "playwright", "test", "-c", "bench"]
WAY_OF_FILE = {"server": "server", "rooms": "server", "challenge": "server", "scan": "program"}


@cache
def playwright_benchmarks(build: Build) -> list[tuple[str, str]]:
    listing = output_of([*PLAYWRIGHT, "--list"], cwd=build.root)[0]
    return re.findall(r"([\w-]+)\.bench\.ts:\d+:\d+ . (.+)", listing)


def playwright_rows(way: str, build: Build) -> list[Row]:
    """Each build runs its own copy of a benchmark, since the page's labels and the protocol may differ."""

    def run(file: str, title: str, build: Build, _inputs: Inputs) -> Figures:
        # Playwright lists a group's title before an arrow, but matches it before a space.
        chosen = [f"{file}.bench", "--grep", re.escape(title.replace(" \u203a ", " ")) + "$"]
        return figures_in(output_of([*PLAYWRIGHT, *chosen], cwd=build.root)[0])

    return [
        Row(title, partial(run, file, title), rounds=1)
        for file, title in playwright_benchmarks(build)
        if WAY_OF_FILE.get(file, "page") == way
    ]


WAYS: dict[str, Callable[[Build], list[Row]]] = {
    "program": lambda build: program_rows(build) + playwright_rows("program", build),
    "python": partial(
        package_rows, lambda build: [build.root / "build/python-tools/bin/python", HERE / "in_python.py"]
    ),
    "npm": partial(package_rows, lambda build: ["node", HERE / "in_npm.mjs", build.root]),
    "page": partial(playwright_rows, "page"),
    "server": partial(playwright_rows, "server"),
}
