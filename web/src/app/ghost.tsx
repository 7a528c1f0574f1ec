import { signal } from "@preact/signals";
import type { BoardView } from "../board/types";
import type { Table } from "../game/table";
import { onChange } from "../storage/on-change";
import { lazy } from "../ui/lazy";

const Race = lazy(() => import("../viewer/race"));

const key = "sapper.race";

interface Racing {
  /** The text of the ghost's `.sapper` file. */
  file: string;
  /** The game that was begun as a race, and its retries. No other game on that board is one. */
  gameIds: string[];
}

function readRacing(): Racing | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** This tab's race against a ghost. It outlasts a reload, where storage allows. */
const racing = signal(readRacing());
onChange(racing, (now) => {
  try {
    sessionStorage.removeItem(key);
    if (now) sessionStorage.setItem(key, JSON.stringify(now));
  } catch {
    // The race goes on, until a reload.
  }
});

/** Makes the game at the table a race against this replay. */
export function startRace(table: Table, replay: Uint8Array): void {
  racing.value = { file: new TextDecoder().decode(replay), gameIds: [table.sitting.value.id] };
}

export function raceOnAfterRetries(table: Table): void {
  let before = table.sitting.value;
  onChange(table.sitting, (now) => {
    const race = racing.peek();
    if (now.game === before.game && race?.gameIds.includes(before.id))
      racing.value = { ...race, gameIds: [...race.gameIds, now.id] };
    before = now;
  });
}

export function Ghost({ table, view }: { table: Table; view: BoardView }) {
  const race = racing.value;
  const stop = (): void => {
    racing.value = null;
  };
  return race?.gameIds.includes(table.sitting.value.id) ? (
    <Race table={table} view={view} ghost={race.file} onStop={stop} />
  ) : null;
}
