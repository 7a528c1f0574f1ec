import { isShared } from "./save-store";
import { lacksMovesOf, placeOf, type SavedGame, snapshotOf } from "./snapshot";
import type { Table } from "./table";

const shortestDelayMs = 100;
/** A long record takes longer to write, and is then saved less often. */
const shareOfTime = 0.02;
const placeEveryMs = 1000;

/** Has the table follow the moves and the clock of other tabs that play the game in this slot. */
function followOtherTabs(table: Table, slot: string, signal: AbortSignal): void {
  const { saves, play } = table;
  const follow = async (): Promise<void> => {
    const save = await saves.read(slot);
    if (!save?.place.unfinished) return;
    const isBehind = (): boolean =>
      !signal.aborted && !table.finished.value && lacksMovesOf(table.sitting.value, save.place);
    const further = isBehind() && (await saves.restore(play, save));
    // The table may have caught up meanwhile.
    if (further && isBehind()) table.begin({ ...further, view: table.sitting.value.view });
    else if (table.phase.value === "playing") table.sitting.value.clock.skipTo(save.place.clockMs);
  };
  const look = (): void => void follow().catch(table.onRefusal);
  saves.watch(slot, look, signal);
  look();
}

/**
 * Keeps the table's game in a slot until `signal` aborts. A new game and an ending are saved at once, any other move
 * soon after, and the clock and the view every second.
 */
export function autosave(table: Table, slot: string, signal = new AbortController().signal): void {
  let timer: number | undefined;
  let delayMs = shortestDelayMs;
  /** Undefined once a move has outdated it. */
  let game: SavedGame | undefined;
  let savedPlace = "";

  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const sitting = table.sitting.value;
    const place = JSON.stringify([sitting.clock.at(), sitting.view]);
    if (game && place === savedPlace) return;
    // Looking at a shared game is not yet playing it.
    if (isShared(slot) && table.phase.value === "ready") return;
    if (!game) {
      const started = performance.now();
      game = snapshotOf(sitting).game;
      delayMs = Math.max(shortestDelayMs, (performance.now() - started) / shareOfTime);
    }
    savedPlace = place;
    void table.saves.write(slot, { game, place: placeOf(sitting) });
  };
  const leave = (): void => {
    table.hold();
    save();
  };

  const unsubscribe = table.subscribe((change) => {
    if (change === "draw" && !table.spreading.value) return;
    game = undefined;
    if (change === "game" || table.finished.value) save();
    else timer ??= setTimeout(save, delayMs);
  });
  const ticking = setInterval(() => timer ?? save(), placeEveryMs);
  addEventListener("pagehide", leave, { signal });
  document.addEventListener("visibilitychange", save, { signal });
  signal.addEventListener("abort", () => {
    leave();
    unsubscribe();
    clearInterval(ticking);
  });
  if (isShared(slot)) followOtherTabs(table, slot, signal);
  else save();
}
