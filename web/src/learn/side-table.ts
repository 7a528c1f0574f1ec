// The tutorial and the daily board are real games, each on a table of its own, so the game at the main one stays.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Origin } from "../engine/types";
import { Host } from "../game/host";
import { newSitting, type Sitting } from "../game/sitting";
import { Table } from "../game/table";
import { firstWish } from "../game/wish";

/** A game on these rows of `*` and `.`, to be opened at `first`. */
export async function sittingOn(
  { play }: Table,
  layout: string[],
  first: Cell,
  origin: Origin | null,
): Promise<Sitting> {
  const board = {
    width: layout[0]?.length ?? 0,
    height: layout.length,
    mines: layout.join("").split("*").length - 1,
  };
  const sitting = await newSitting(play, { ...firstWish, ...board, no_guess: true, grade: origin?.grade });
  sitting.game.setLayout(layout.join("\n"), origin, 0);
  // Anyone can look the board up, so it sets no records.
  sitting.game.setDetails({ aids: { retry: true } });
  return { ...sitting, first };
}

/** What a side table is made of. Its games go to the history. */
export const sideParts = ({ play, boards, saves, endings }: Table) => ({
  play,
  boards,
  saves,
  endings,
  wayBack: null,
});

/** A side table whose games stay out of the history. */
export const practiceTable = (main: Table, sitting: Sitting): Table =>
  new Table({ ...sideParts(main), endings: { keep: async () => true } }, sitting);

/** Shows the table's board. The component is drawn again after each move. */
export function useSideBoard(table: Table) {
  const place = { room: useRef<HTMLDivElement>(null), well: useRef<HTMLDivElement>(null) };
  const [host, setHost] = useState<Host>();
  const [moves, setMoves] = useState(0);
  useLayoutEffect(() => {
    const created = new Host(table, place.well.current as HTMLElement, place.room.current as HTMLElement);
    created.subscribe(() => setMoves((count) => count + 1));
    setHost(created);
    return () => created.destroy();
  }, [table]);
  return { place, host, moves };
}
