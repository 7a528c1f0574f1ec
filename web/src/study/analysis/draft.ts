// The question on the analysis screen. It is kept between visits, all but its picture.

import { Signal } from "@preact/signals";
import type { Size } from "../../board/types";
import { EngineError } from "../../engine/module";
import type { Position } from "../../engine/types";
import { onChange } from "../../storage/on-change";
import { between, oneOf, Preferences } from "../../storage/preferences";
import { navigate } from "../../ui/route";
import { maxCells, resized } from "./edits";
import { countKinds, type Question } from "./question";
import { isGrid, positionIn, readDoubts, rowsOf, writeDoubts } from "./written";

const mostUndone = 200;

const example = {
  mines: 10,
  count: "stated" as Question["count"],
  cropped: false,
  doubts: "",
  rows: [
    "0001.....",
    "0002.....",
    "0001.....",
    "11012....",
    ".1001....",
    ".2112....",
    ".........",
    ".........",
    ".........",
  ],
};

const stored = new Preferences("analysis", example, {
  rows: isGrid,
  mines: (count) => Number.isInteger(count) && between(0, maxCells)(count),
  count: oneOf(countKinds),
});

function restore(): Question {
  const { mines, rows, count, cropped, doubts } = stored.value;
  const position = positionIn(rows, mines);
  return { position, count, cropped, doubtful: readDoubts(doubts, position) };
}

function store(question: Question): void {
  const { position, count, cropped } = question;
  stored.update({
    mines: position.mines,
    rows: rowsOf(position),
    count,
    cropped,
    doubts: writeDoubts(question),
  });
}

class Draft extends Signal<Question> {
  private readonly earlier: Question[] = [];
  /** The count from before a run of resizes, one of which may have had no room for it. */
  private wantedMines: number | undefined;

  get position(): Position {
    return this.value.position;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** One undo takes back a change together with those that `continue` it. */
  replace(question: Question, { continues = false } = {}): void {
    if (question.position.tiles.length > maxCells) {
      throw new EngineError("position-too-large", "The position is too large.", { max: maxCells });
    }
    this.wantedMines = undefined;
    if (!continues) this.earlier.push(this.value);
    if (this.earlier.length > mostUndone) this.earlier.shift();
    this.value = question;
  }

  change(changes: Partial<Question>, options?: { continues?: boolean }): void {
    this.replace({ ...this.value, ...changes }, options);
  }

  resize(size: Size): void {
    const mines = this.wantedMines ?? this.position.mines;
    const count = this.value.count === "unknown" ? "unknown" : "stated";
    this.change({
      position: resized(this.position, { ...size, mines }),
      count,
      reading: undefined,
      doubtful: [],
    });
    this.wantedMines = mines;
  }

  /** Null if the count is not known. */
  setMines(mines: number | null): void {
    if (mines === null) this.change({ count: "unknown" });
    else this.change({ position: { ...this.position, mines }, count: "stated", cropped: false });
  }

  undo(): void {
    this.wantedMines = undefined;
    this.value = this.earlier.pop() ?? this.value;
  }
}

export const draft = new Draft(restore());
onChange(draft, store);

export function openQuestion(question: Question): void {
  draft.replace(question);
  navigate("analysis");
}
