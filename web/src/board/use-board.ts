import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Position } from "../engine/types";
import { bounds } from "./rect";
import type { BoardSource, BoardView, Mounting } from "./types";
import { mountBoard } from "./view";

/**
 * Shows `source` in the element that is given the ref `well`. If another is given `room`, the well fits the board
 * snugly within it. A new source keeps the view, and so the keyboard's focus; a new `input` makes a new view.
 */
export function useBoard(source: BoardSource | undefined, { input, fixed }: Omit<Mounting, "room"> = {}) {
  const room = useRef<HTMLDivElement>(null);
  const well = useRef<HTMLDivElement>(null);
  const mounted = useRef<BoardView>(null);
  const [view, setView] = useState<BoardView>();
  useLayoutEffect(() => {
    const made = mountBoard(well.current as HTMLElement, { input, fixed, room: room.current ?? undefined });
    mounted.current = made;
    setView(made);
    return () => made.destroy();
  }, [input]);
  useLayoutEffect(() => source && mounted.current?.show(source), [source, input]);
  return { room, well, view };
}

/** For a position that never changes. */
export function sourceOf(position: Position, pressed: BoardSource["pressed"] = () => null): BoardSource {
  const undrawn = [bounds(position)];
  return { board: position, tiles: () => position.tiles, takeChanges: () => undrawn.pop() ?? null, pressed };
}
