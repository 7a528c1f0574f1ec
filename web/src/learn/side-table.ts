// The tutorial and the daily board are real games, each on a table of its own, so the game at the main one stays.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Cell, Origin } from "../engine/types";
import { Host } from "../game/host";
import { firstLevel } from "../game/level";
import { newRound, type Round } from "../game/round";
import type { Table } from "../game/table";
import { settings } from "../storage/settings";
import { useWell } from "./frame";

/** A game on these rows of `*` and `.`, to be opened at `first`. */
export async function roundOn(
  { play }: Table,
  layout: string[],
  first: Cell,
  origin: Origin | null,
): Promise<Round> {
  const board = {
    width: layout[0]?.length ?? 0,
    height: layout.length,
    mines: layout.join("").split("*").length - 1,
  };
  const level = { ...firstLevel, ...board, noGuess: true, grade: origin?.grade ?? null };
  const round = await newRound(play, level, "opening");
  round.game.setLayout(layout.join("\n"), origin, 0);
  // Anyone can look the board up, so it sets no records.
  round.game.setDetails({ aids: { retry: true } });
  round.first = first;
  return round;
}

/** What a side table is made of: its games go to the history, but not among the saves. */
export const sideParts = ({ play, dealer, endings }: Table) => ({ play, dealer, endings, wayBack: null });

/** Shows the table's board. The component is drawn again after each move. */
export function useSideBoard(table: Table) {
  const place = useWell(() => settings.value);
  const [host, setHost] = useState<Host>();
  const [moves, setMoves] = useState(0);
  useLayoutEffect(() => {
    const created = new Host(table, place.well.current as HTMLElement, () => place.fitTo(table.game.board));
    created.subscribe(() => setMoves((count) => count + 1));
    setHost(created);
    return () => created.destroy();
  }, [table]);
  return { place, host, moves };
}
