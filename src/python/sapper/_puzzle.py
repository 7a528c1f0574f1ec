"""Positions that have a provably safe cell."""

from dataclasses import dataclass, field

from ._calls import call
from ._position import Position, position
from ._spec import seed_or_random
from .types import ProofStep, Topic


@dataclass(frozen=True)
class Puzzle:
    """A position from a game, and its answer."""

    position: Position
    """Its flags are all provably right."""
    safe: list[tuple[int, int]]
    """Every provably safe cell. There is at least one."""
    steps: list[ProofStep] = field(repr=False)
    """A proof that some of them are safe, in the shape that `hint` gives. It takes the flags as given."""
    pattern: Topic
    difficulty: int
    rating: int
    seed: int

    def _repr_html_(self) -> str | None:
        return self.position._repr_html_()


def puzzle(*, seed: int | None = None, difficulty: int | None = None, pattern: Topic | None = None) -> Puzzle:
    """The puzzle that `sapper puzzle` finds. `difficulty` goes from 1 to 5."""
    seed = seed_or_random(seed)
    found = call("find_puzzle", seed=str(seed), difficulty=difficulty, topic=pattern)
    safe = [(column, row) for column, row in found["answers"]]
    steps, topic, level, rating = (found[name] for name in ("proof", "topic", "difficulty", "rating"))
    return Puzzle(position(found["rows"], found["mines"]), safe, steps, topic, level, rating, seed)
