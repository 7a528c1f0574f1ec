"""A small Minesweeper bot. Try it with: sapper referee --bot "python3 bot.py" --level beginner"""

import json
import sys

Cell = tuple[int, int]


def choose(rows: list[str], mine_count: int) -> list[Cell]:
    """The cells that single numbers prove safe, or else the one that looks safest."""
    shown = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    covered = {cell for cell, sign in shown.items() if sign == "."}
    clues = [
        (int(sign), covered & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)})
        for (x, y), sign in shown.items()
        if sign.isdigit()
    ]
    mines = {cell for number, around in clues if number == len(around) for cell in around}

    # A cell's risk is the worst that any number says of it.
    risks: dict[Cell, float] = {}
    safe: set[Cell] = set()
    for number, around in clues:
        unknown, lacking = around - mines, number - len(around & mines)
        if lacking == 0:
            safe |= unknown
        for cell in unknown:
            risks[cell] = max(risks.get(cell, 0), lacking / len(unknown))
    if safe:
        return sorted(safe)
    elsewhere = (mine_count - len(mines)) / len(covered - mines)
    return [min(sorted(covered - mines), key=lambda cell: risks.get(cell, elsewhere))]


for line in sys.stdin:
    position = json.loads(line)
    print(json.dumps({"open": choose(position["rows"], position["mines"])}), flush=True)
