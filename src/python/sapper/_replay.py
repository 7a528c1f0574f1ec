"""Replays and boards in files."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ._calls import call
from ._errors import SapperError
from ._position import File, content_of
from .types import Format, Imported, Review


def layout_of(rows: Sequence[bytes]) -> NDArray[np.bool_]:
    layout: NDArray[np.bool_] = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1) == ord("*")
    return layout


@dataclass(frozen=True)
class Replay:
    """A game, or a board: a game without moves."""

    facts: Imported = field(repr=False)
    """The format, the header and the metrics, such as `facts["bbbv"]` and `facts["time_ms"]`."""

    @property
    def layout(self) -> NDArray[np.bool_]:
        """An array (rows, columns), true for a mine."""
        rows = json.loads(self.facts["replay"]).get("layout")
        if rows is not None:
            return layout_of([row.encode() for row in rows])
        # A large random board is stored by its seed.
        header = self.facts["header"]
        return layout_of(call("generate", spec=header, **header["origin"])["rows"].split())

    def review(self, *, grade: bool = True) -> Review:
        """A verdict on every move, with the odds that it faced. Grading takes most of the time."""
        review: Review = call("review", replay=self.facts["replay"], grade=grade)
        return review

    def to_bytes(self, format: Format = "sapper") -> bytes:
        """A file of any format that Sapper writes."""
        return bytes(call("export_file", replay=self.facts["replay"], format=format))

    def __repr__(self) -> str:
        facts = self.facts
        return f"<Replay {facts['width']}x{facts['height']}/{facts['mines']}, 3BV {facts['bbbv']}>"


def read_replay(file: File) -> Replay:
    """Reads a replay or a board of any format that Sapper knows."""
    name = None if isinstance(file, bytes) else os.path.splitext(file)[1]
    imported = call("import_file", file=content_of(file), name=name)
    if "game" not in imported:
        raise SapperError("not-a-game", "This holds a position, not a game. Use read_position.")
    return Replay(imported["game"])
