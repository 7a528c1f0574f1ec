import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { wholeBoardCellSize } from "../../board/fit";
import { bounds, contains, rectOf } from "../../board/rect";
import type { BoardInput, BoardSource, BoardView, Size } from "../../board/types";
import { createBoardView } from "../../board/view";
import type { Puzzle } from "../../engine/types";
import { type Action, type Cell, type Device, type Position, Tile } from "../../engine/types";
import { onChange } from "../../storage/on-change";
import { settings } from "../../storage/settings";
import { theme } from "../../ui/theme";
import { useWell } from "../frame";

const largestCell = 60;
const smallestCell = 20;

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
    const undrawn = [bounds(position)];
    return {
      board: position,
      tiles: () => position.tiles,
      takeChanges: () => undrawn.pop() ?? null,
      pressed: () => (this.held && this.under ? rectOf(this.under) : null),
    };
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

/** A puzzle is small, so its cells may be larger than a game's. One that cannot fit is panned. */
function cellSizeIn(board: Size, room: Size): number | null {
  const size = Math.floor(wholeBoardCellSize(board, room));
  return size < smallestCell ? null : Math.min(size, largestCell);
}

/** One view for a whole series of puzzles, so that the keyboard's focus stays on it. */
export function usePuzzleBoard(puzzle: Puzzle | undefined, onPick: Pick) {
  const [still] = useState(() => new StillBoard());
  const [view, setView] = useState<BoardView>();
  const created = useRef<BoardView>(null);
  const place = useWell((board, room) => {
    const fit = { cellSize: cellSizeIn(board, room), turn: false };
    created.current?.configure(fit);
    return fit;
  });
  still.onPick = onPick;
  useLayoutEffect(() => {
    const looks = () => ({ theme: theme.value, longPressMs: settings.value.longPressMs });
    const options = { ...looks(), tapAction: "dig", cellSize: null } as const;
    const made = createBoardView(place.well.current as HTMLElement, options, still);
    const subscriptions = [theme, settings].map((watched) =>
      onChange<unknown>(watched, () => made.configure(looks())),
    );
    still.onPress = () => made.update();
    created.current = made;
    setView(made);
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      made.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    if (!puzzle) return;
    const source = still.lay(positionOf(puzzle));
    place.fitTo(source.board);
    created.current?.show(source);
  }, [puzzle]);
  return { place, view };
}
