#!/usr/bin/env python3
"""Compares the answers of puzzles with the reference oracle's, and prints each difficulty's mean proof size.

sapper puzzle --json --seed 1 --count 10000 | bench/check_puzzles.py FOLDER

FOLDER holds an independent solver, `oracle.py`, whose `count_layouts(rows, mines)` gives the number of
layouts and, for each covered cell's index, the number of those in which it is a mine.
"""

import importlib
import json
import sys
from collections import defaultdict
from statistics import mean


def main(oracle_folder: str) -> int:
    sys.dont_write_bytecode = True
    sys.path.insert(0, oracle_folder)
    oracle = importlib.import_module("oracle")
    sizes: dict[int, list[int]] = defaultdict(list)
    wrong = 0
    for line in sys.stdin:
        puzzle = json.loads(line)
        width = len(puzzle["rows"][0])
        _, layouts_with_mine = oracle.count_layouts(puzzle["rows"], puzzle["mines"])
        safe = [[at % width, at // width] for at, count in sorted(layouts_with_mine.items()) if count == 0]
        if not safe or safe != puzzle["safe"]:
            wrong += 1
            print(f"seed {puzzle['seed']}: the oracle has {safe}")
        sizes[puzzle["difficulty"]].append(puzzle["proof_size"])
    for difficulty, some in sorted(sizes.items()):
        print(f"difficulty {difficulty}: {len(some)} puzzles, {mean(some):.1f} sentences")
    print(f"{sum(map(len, sizes.values()))} checked, {wrong} wrong")
    return 1 if wrong or not sizes else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
