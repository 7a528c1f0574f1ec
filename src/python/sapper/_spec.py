"""Kinds of game."""

import operator
import secrets
from typing import Any, TypedDict

from ._calls import quick_call
from ._errors import SapperError
from .types import Grade, GuessRule, Start

Spec = dict[str, Any]


class Kind(TypedDict, total=False):
    """The keyword arguments that name a kind of game. They are the program's board options."""

    level: str
    """"beginner", "intermediate", "expert" (the default), or another of the page's presets."""
    board: str
    """Any other size, such as "30x16/99"."""
    start: Start
    no_guess: bool
    grade: Grade
    """Implies `no_guess`, as `stalls` does."""
    stalls: int
    guesses: GuessRule
    max_number: int


def spec_of(kind: Kind) -> Spec:
    """The engine's `GameSpec`, checked and normalized."""
    given = {name: value for name, value in kind.items() if value is not None}
    if unknown := given.keys() - Kind.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if "board" in given and "level" in given:
        raise SapperError("bad-field", 'Give "level" or "board", not both.')
    if "board" in given:
        spec = quick_call("read_link", parameters=[{"name": "board", "value": given["board"]}])["spec"]
    else:
        spec = _preset(given.get("level", "expert"))
    spec["rules"] |= {name: given[name] for name in ("start", "guesses", "max_number") if name in given}
    spec |= {name: given[name] for name in ("grade", "stalls") if name in given}
    spec["no_guess"] = any(given.get(name) for name in ("no_guess", "grade", "stalls"))
    if spec["no_guess"] and given.get("start", "opening") != "opening":
        raise SapperError("no-guess-start", 'A no-guess board starts with an opening: leave out "start".')
    checked: Spec = quick_call("check_spec", **spec)["spec"]
    return checked


def _preset(level: object) -> Spec:
    presets: dict[object, Spec] = {preset.pop("name"): preset for preset in quick_call("presets")}
    if level not in presets:
        raise SapperError("bad-field", f'"level" must be one of {", ".join(map(str, presets))}.')
    return presets[level]


def seed_or_random(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(64)
    if not 0 <= operator.index(seed) < 2**64:
        raise SapperError("bad-seed", f"A seed is a whole number from 0 to {2**64 - 1}.")
    return operator.index(seed)
