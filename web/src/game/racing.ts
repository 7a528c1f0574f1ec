// This tab's race against a ghost. Any screen may ask for one; the race's card, which loads later, sets it up.

import { signal } from "@preact/signals";
import { onChange } from "../storage/on-change";
import { keepInTab, readInTab } from "../storage/preferences";
import { navigate } from "../ui/route";
import type { Table } from "./table";

export interface Race {
  /** The text of the ghost's `.sapper` file. */
  file: string;
  /** The game that was begun as a race, and its retries. No other game on that board is one. */
  gameIds: string[];
  /** The player has not seen the board, so the ghost's pointer, which would give it away, is not shown. */
  quick?: boolean;
}

/** It outlasts a reload, where storage allows. */
export const racing = signal(readInTab<Race>("race"));
onChange(racing, (now) => keepInTab("race", now));

/** The race that the game at the table is, if it is one. */
export const raceAt = (table: Table): Race | null =>
  racing.value?.gameIds.includes(table.sitting.value.id) ? racing.value : null;

/** A race that is not on the table yet. With no replay it is a quick one. */
export const wantedRace = signal<{ replay?: Uint8Array } | null>(null);

/** Against this won game, on its board. */
export function raceGhost(replay?: Uint8Array): void {
  wantedRace.value = { replay };
  navigate("game");
}

export const quickRace = (): void => raceGhost();
