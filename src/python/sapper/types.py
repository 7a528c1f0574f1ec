# Written from src/api by `npm run api-types`. Do not edit.
"""The engine's names and answers."""

from typing import Literal, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

Cell = list[int]
"""Column and row, from 0."""

Advice = TypedDict("Advice", {
    "status": "HintStatus",
    "grade": NotRequired["Grade"],
    "topic": NotRequired["Topic"],
    "steps": "list[ProofStep]",
    "flags_used": "list[Cell]",
    "wrong_flags": "list[Cell]",
    "conflict": NotRequired["list[Cell]"],
    "guess": NotRequired["HintGuess"],
})

Aids = TypedDict("Aids", {
    "hint": "bool",
    "undo": "bool",
    "pause": "bool",
    "retry": "bool",
})

ChordStyle = Literal["none", "left-click", "double-click"]

ClickCounts = TypedDict("ClickCounts", {
    "left": "int",
    "right": "int",
    "double": "int",
    "total": "int",
})

Content = Literal["replay", "board", "position"]

Controls = TypedDict("Controls", {
    "question_marks": "bool",
    "chord": "ChordStyle",
})

Device = Literal["mouse", "touch", "keyboard"]

Effort = Literal["fast", "strong"]

Evaluation = TypedDict("Evaluation", {
    "status": "EvaluationStatus",
    "win": "float | None",
    "exact": "bool",
    "interval": NotRequired["list[float]"],
    "estimated": "bool",
    "final": "bool",
    "depth": "int",
    "rollouts": "int",
    "moves": "list[WeighedMove]",
})

EvaluationStatus = Literal["guess", "safe", "won", "impossible", "unknown"]

Fate = Literal["unruled", "forgiven", "punished"]

ForgivenGuess = TypedDict("ForgivenGuess", {
    "event": "int",
    "cell": "Cell",
})

Format = Literal["sapper", "avf", "rmv", "mvf", "evf", "rawvf", "mbf", "mine", "mines-id", "board-link", "layout"]

GameResult = Literal["won", "lost", "unfinished"]

Generated = TypedDict("Generated", {
    "rows": "bytes",
    "origin": "Origin",
    "bbbv": "int",
    "method": NotRequired["Method"],
    "grade": NotRequired["Grade"],
    "stalls": NotRequired["int"],
})

Goal = Literal["safe", "mine", "coin-flip", "safest", "chord", "best"]

Grade = Literal["basic", "pair", "chain", "count"]

GradeCounts = TypedDict("GradeCounts", {
    "best": "int",
    "good": "int",
    "inaccurate": "int",
    "mistake": "int",
})

GuessGrade = Literal["best", "good", "inaccurate", "mistake"]

GuessRule = Literal["classic", "forgiving", "strict", "fair"]

Header = TypedDict("Header", {
    "width": "int",
    "height": "int",
    "mines": "int",
    "rules": "Rules",
    "controls": "Controls",
    "aids": "Aids",
    "cell_px": "int",
    "device": "Device",
    "program": "str",
    "player": NotRequired["str"],
    "player_bytes": NotRequired["list[int]"],
    "mode": NotRequired["str"],
    "origin": NotRequired["Origin"],
    "played_at_ms": NotRequired["int"],
    "stated_time_ms": NotRequired["int"],
    "forgiven": NotRequired["list[ForgivenGuess]"],
    "punished": NotRequired["bool"],
})

Hesitation = TypedDict("Hesitation", {
    "event": "int",
    "start_ms": "int",
    "duration_ms": "int",
    "cell": "Cell",
    "hint": NotRequired["Hint"],
    "noticeable": "bool",
})

Hint = TypedDict("Hint", {
    "status": "HintStatus",
    "grade": NotRequired["Grade"],
    "topic": NotRequired["Topic"],
    "steps": "list[ProofStep]",
    "flags_used": "list[Cell]",
    "wrong_flags": "list[Cell]",
    "conflict": NotRequired["list[Cell]"],
})

HintGuess = TypedDict("HintGuess", {
    "cell": "Cell",
    "probability": "float",
})

HintStatus = Literal["safe", "guess", "unknown", "finished", "impossible"]

Imported = TypedDict("Imported", {
    "format": "Format",
    "kind": "Content",
    "replay": "bytes",
    "header": "Header",
    "mode": "str",
    "start_col_row": NotRequired["Cell"],
    "width": "int",
    "height": "int",
    "mines": "int",
    "result": "GameResult",
    "won": "bool",
    "time_ms": "int",
    "first_to_last_release_ms": NotRequired["int"],
    "bbbv": "int",
    "solved_bbbv": "int",
    "left": "int",
    "right": "int",
    "double": "int",
    "clicks": "int",
    "left_eff": "int",
    "right_eff": "int",
    "double_eff": "int",
    "clicks_eff": "int",
    "flagless": "bool",
    "path": "float",
    "bbbv_s": "float | None",
    "ioe": "float | None",
    "corr": "float | None",
    "thrp": "float | None",
    "estimated_time_ms": "float | None",
    "qg": "float | None",
    "rqp": "float | None",
    "stnb": "float | None",
    "openings": "int",
    "islands": "int",
    "zini": "int | None",
    "hzini": "int | None",
    "left_out": "list[str]",
    "fingerprint": "str",
})

ImportedFile = TypedDict("ImportedFile", {
    "game": NotRequired["Imported"],
    "position": NotRequired["Position"],
})

InteriorShare = TypedDict("InteriorShare", {
    "cells": "int",
    "mines": "float",
})

LayoutCount = TypedDict("LayoutCount", {
    "mined": "int",
    "layouts": "int",
    "whole_board": "bool",
})

Method = Literal["uniform", "repaired"]

MoveReason = Literal["safe", "mine", "fifty-fifty", "safe-or-fifty-fifty", "one-number", "safest", "more-progress", "better-later", "needless", "as-good", "riskier", "less-progress", "worse-later"]

Odds = TypedDict("Odds", {
    "status": "OddsStatus",
    "probabilities": "NDArray[np.float64]",
    "safe": "list[Cell]",
    "mined": "list[Cell]",
    "conflict": "list[Cell]",
    "estimated": NotRequired["bool"],
})

OddsAccount = TypedDict("OddsAccount", {
    "risk": "float | None",
    "count": NotRequired["LayoutCount"],
    "cells": "list[Cell]",
    "layouts": "list[PartLayout]",
    "interior": NotRequired["InteriorShare"],
})

OddsStatus = Literal["exact", "partial", "impossible"]

Origin = TypedDict("Origin", {
    "seed": "str",
    "first": "Cell",
    "no_guess": "bool",
    "grade": NotRequired["Grade"],
    "stalls": NotRequired["int"],
    "practice": NotRequired["Practice"],
})

PartLayout = TypedDict("PartLayout", {
    "mines": "list[Cell]",
    "chance": "float",
})

Pattern = Literal["1-1", "1-2", "1-2-1", "1-2-2-1"]

Phase = Literal["ready", "playing", "won", "lost"]

Position = TypedDict("Position", {
    "width": "int",
    "height": "int",
    "mines": "int | None",
    "cells_beyond": "int",
    "max_number": NotRequired["int"],
    "cascade": NotRequired["bool"],
    "cut": NotRequired["list[Side]"],
    "doubtful": NotRequired["list[Cell]"],
    "surely_open": NotRequired["list[Cell]"],
    "tiles": "bytes",
})

Practice = TypedDict("Practice", {
    "min_bbbv": NotRequired["int"],
    "max_bbbv": NotRequired["int"],
    "efficiency": NotRequired["int"],
})

ProofClue = TypedDict("ProofClue", {
    "cell": "Cell",
    "number": "int",
    "need": "int",
})

ProofLine = TypedDict("ProofLine", {
    "reason": "Reason",
    "depth": "int",
    "clues": "list[ProofClue]",
    "cells": "list[Cell]",
    "safe": "list[Cell]",
    "mined": "list[Cell]",
    "mines": "int",
    "left": "int",
    "text": "str",
})

ProofStep = TypedDict("ProofStep", {
    "grade": "Grade",
    "pattern": NotRequired["Pattern"],
    "clues": "list[Cell]",
    "given": "list[Cell]",
    "safe": "list[Cell]",
    "mined": "list[Cell]",
    "lines": "list[ProofLine]",
    "text": "str",
})

Puzzle = TypedDict("Puzzle", {
    "mines": "int",
    "rows": "list[str]",
    "goal": "Goal",
    "answers": "list[Cell]",
    "target": NotRequired["Cell"],
    "easier": "list[Cell]",
    "choices": "list[WeighedMove]",
    "proof": "list[ProofStep]",
    "topic": "Topic",
    "difficulty": "int",
    "rating": "int",
    "quick_ms": "int",
})

Reason = Literal["full", "crowded", "all-found", "subset", "overlap", "overlap-rest", "suppose-mine", "suppose-safe", "too-many", "too-few", "clash", "so-safe", "so-mine", "at-least", "at-most", "count-full", "count-over", "count-short", "every-case"]

Rect = TypedDict("Rect", {
    "left": "int",
    "top": "int",
    "right": "int",
    "bottom": "int",
})

Review = TypedDict("Review", {
    "moves": "list[ReviewedMove]",
    "hesitations": "list[Hesitation]",
    "verdicts": "VerdictCounts",
    "grades": "GradeCounts",
    "given_away": "float | None",
    "fortune": "float | None",
    "luck": "float | None",
    "wasted": "ClickCounts",
    "left_out": "list[str]",
})

ReviewedMove = TypedDict("ReviewedMove", {
    "event": "int",
    "time_ms": "int",
    "cell": "Cell",
    "kind": "str",
    "verdict": "Verdict",
    "probability": "float | None",
    "best_probability": NotRequired["float"],
    "solved_bbbv": "int",
    "fate": NotRequired["Fate"],
    "chance": NotRequired["float"],
    "win": NotRequired["float"],
    "best_cell": NotRequired["Cell"],
    "best_win": NotRequired["float"],
    "cost": NotRequired["float"],
    "cost_interval": NotRequired["list[float]"],
    "exact": NotRequired["bool"],
    "grade": NotRequired["GuessGrade"],
    "reason": NotRequired["MoveReason"],
    "progress": NotRequired["float"],
    "best_risk": NotRequired["float"],
    "best_reason": NotRequired["MoveReason"],
    "best_progress": NotRequired["float"],
})

Rules = TypedDict("Rules", {
    "start": "Start",
    "flag_all": "bool",
    "cascade": "bool",
    "max_number": "int",
    "guesses": NotRequired["GuessRule"],
    "auto_flag": NotRequired["bool"],
    "auto_chord": NotRequired["bool"],
})

Scan = TypedDict("Scan", {
    "width": "int",
    "height": "int",
    "rows": "list[str]",
    "mines": "int | None",
    "usual_mines": "int | None",
    "cut": "list[Side]",
    "cropped": "bool",
    "doubtful": "list[Cell]",
    "surely_open": "list[Cell]",
    "lost": "bool",
    "pixels": "Rect",
    "looks": "list[int]",
})

ShownMove = TypedDict("ShownMove", {
    "open": "list[Cell]",
    "flag": "list[Cell]",
    "guess": "bool",
    "risk": "float | None",
})

Side = Literal["left", "right", "top", "bottom"]

Start = Literal["safe", "opening", "any"]

Topic = Literal["basic", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "hole", "corner", "pair", "chain", "count", "50-50", "guess", "clicks"]

Verdict = Literal["proven", "forced-guess", "needless-guess", "blunder", "unknown"]

VerdictCounts = TypedDict("VerdictCounts", {
    "proven": "int",
    "forced-guess": "int",
    "needless-guess": "int",
    "blunder": "int",
    "unknown": "int",
})

WeighedMove = TypedDict("WeighedMove", {
    "cell": "Cell",
    "risk": "float",
    "win": "float",
    "interval": NotRequired["list[float]"],
    "cost": "float",
    "cost_interval": NotRequired["list[float]"],
    "grade": "GuessGrade",
    "progress": "float",
    "reason": "MoveReason",
    "text": "str",
})
