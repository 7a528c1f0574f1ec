import type { Play } from "../engine/play";
import { storageBlocked } from "../storage/preferences";
import { download } from "../ui/files";
import { notify } from "../ui/notices";
import { type Round, randomId } from "./round";
import type { Saves } from "./saves";
import { placeOf, restoreRound, snapshotOf } from "./snapshot";
import type { Table } from "./table";
import { words } from "./words";

const shortestDelayMs = 100;
/** A long record takes longer to write, and is then saved less often. */
const shareOfTime = 0.02;
const placeEveryMs = 1000;

export function noteBlocked(): null {
  storageBlocked.set(true);
  return null;
}

/** Null if there is no save, or if it had to be set aside. */
export async function resume(play: Play, saves: Saves): Promise<Round | null> {
  const save = await saves.read().catch(noteBlocked);
  if (!save) return null;
  try {
    const round = await restoreRound(play, save);
    // The tab that it came from may play on, and the history must keep both endings.
    if (!save.own && round.game.status().phase === "playing") round.id = randomId();
    return round;
  } catch {
    await saves.setAside(save.slot, save).catch(noteBlocked);
    const run = (): void => download("set-aside.sapper", save.game.replay);
    notify(words().saveSetAside, { problem: true, action: { label: words().download, run } });
    return null;
  }
}

/** Saves soon after each move, and the clock and the view every second. */
export function autosave(table: Table, saves: Saves): void {
  let timer: number | undefined;
  let delayMs = shortestDelayMs;
  let unsaved = true;
  let savedPlace = "";

  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const round = table.round.get();
    const place = JSON.stringify([round.clock.at(), round.view]);
    if (!unsaved && place === savedPlace) return;
    const started = performance.now();
    saves.write(placeOf(round), unsaved ? snapshotOf(round).game : undefined).catch(() => {
      unsaved = true;
      noteBlocked();
    });
    if (unsaved) delayMs = Math.max(shortestDelayMs, (performance.now() - started) / shareOfTime);
    unsaved = false;
    savedPlace = place;
  };

  table.subscribe((change) => {
    if (change === "draw" && !table.spreading.get()) return;
    unsaved = true;
    timer ??= setTimeout(save, delayMs);
  });
  setInterval(() => timer ?? save(), placeEveryMs);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
