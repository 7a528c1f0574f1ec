import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { bounds, contains, rectOf } from "../../board/rect";
import type { BoardInput, BoardSource, Size } from "../../board/types";
import { sourceOf, useBoard } from "../../board/use-board";
import { type Action, type Cell, type Device, type Position, type Puzzle, Tile } from "../../engine/types";
import { doubleClickMs } from "../../ui/confirm-button";

export function positionOf({ rows, mines }: Puzzle): Position {
  const tileOf = (sign: string): number =>
    sign === "." ? Tile.covered : sign === "F" ? Tile.flag : Number(sign);
  const tiles = Uint8Array.from(rows.join(""), tileOf);
  return { width: tiles.length / rows.length, height: rows.length, mines, cells_beyond: 0, tiles };
}

export type Pick = (action: Action, cell: Cell, device: Device) => void;

/** Positions that never change, on which the player points at cells. */
class StillBoard implements BoardInput {
  onPick: Pick = () => {};
  onPress: () => void = () => {};
  private board: Size = { width: 0, height: 0 };
  private held = false;
  private under: Cell | null = null;

  /** A source for each position, since a view takes a source's size to be fixed. */
  lay(position: Position): BoardSource {
    this.board = position;
    this.held = false;
    return sourceOf(position, () => (this.held && this.under ? rectOf(this.under) : null));
  }

  pointer: BoardInput["pointer"] = (kind, x, y) => {
    const wasHeld = this.held;
    this.under = contains(bounds(this.board), x, y) ? [Math.floor(x), Math.floor(y)] : null;
    if (kind !== "move") this.held = kind === "left-down";
    if (this.held || wasHeld) this.onPress();
    if (this.under && kind === "left-up" && wasHeld) this.onPick("dig", this.under, "mouse");
    if (this.under && kind === "right-down") this.onPick("flag", this.under, "mouse");
  };

  act: BoardInput["act"] = (action, cell, device) => this.onPick(action, cell, device);

  releaseButtons(): void {
    this.held = false;
    this.onPress();
  }
}

/** Returns the test of whether an Enter on the board only repeats the one that brought the puzzle up. */
function useKeyEcho(puzzle: Puzzle | undefined): () => boolean {
  const untilMs = useRef(0);
  useLayoutEffect(() => {
    untilMs.current = Date.now() + doubleClickMs;
    const steer = ({ key }: KeyboardEvent): void => {
      if (key !== "Enter" && key !== " ") untilMs.current = 0;
    };
    addEventListener("keydown", steer, { capture: true });
    return () => removeEventListener("keydown", steer, { capture: true });
  }, [puzzle]);
  return () => Date.now() < untilMs.current;
}

/** One view for a whole series of puzzles, so that the keyboard's focus stays on it. */
export function usePuzzleBoard(puzzle: Puzzle | undefined, onPick: Pick) {
  const [still] = useState(() => new StillBoard());
  const source = useMemo(() => puzzle && still.lay(positionOf(puzzle)), [puzzle]);
  const fixed = { tapAction: "dig", cellSize: null, turn: false } as const;
  const { view, ...place } = useBoard(source, { input: still, fixed });
  const isEcho = useKeyEcho(puzzle);
  still.onPick = (action, cell, device) => {
    if (device !== "keyboard" || !isEcho()) onPick(action, cell, device);
  };
  still.onPress = () => view?.update();
  return { place, view };
}
