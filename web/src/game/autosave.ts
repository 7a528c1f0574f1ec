import { noteBlocked } from "../storage/preferences";
import type { Saves } from "./saves";
import { placeOf, type Snapshot, snapshotOf } from "./snapshot";
import type { Table } from "./table";
import type { WayBack } from "./way-back";

const shortestDelayMs = 100;
/** A long record takes longer to write, and is then saved less often. */
const shareOfTime = 0.02;
const placeEveryMs = 1000;

/** Saves soon after each move, and the clock and the view every second. */
export function autosave(table: Table, wayBack: WayBack, saves: Saves): void {
  let timer: number | undefined;
  let delayMs = shortestDelayMs;
  let unsaved = true;
  let savedPlace = "";
  let savedLeft: Snapshot | null | undefined;

  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const round = table.round.value;
    const place = JSON.stringify([round.clock.at(), round.view]);
    if (!unsaved && place === savedPlace) return;
    const started = performance.now();
    const { left } = wayBack;
    const game = unsaved ? snapshotOf(round).game : undefined;
    saves.write(placeOf(round), game, left === savedLeft ? undefined : left).catch(() => {
      unsaved = true;
      savedLeft = undefined;
      noteBlocked();
    });
    if (unsaved) delayMs = Math.max(shortestDelayMs, (performance.now() - started) / shareOfTime);
    unsaved = false;
    savedPlace = place;
    savedLeft = left;
  };

  table.subscribe((change) => {
    if (change === "draw" && !table.spreading.value) return;
    unsaved = true;
    if (wayBack.left !== savedLeft) save();
    else timer ??= setTimeout(save, delayMs);
  });
  // A link may have replaced a game already.
  if (wayBack.left) save();
  setInterval(() => timer ?? save(), placeEveryMs);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
