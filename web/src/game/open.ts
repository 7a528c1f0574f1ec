// Sets the table when the page loads.

import { loadPlay } from "../engine/play";
import type { GameSpec } from "../engine/types";
import { fetchAllWords, fetchWords } from "../i18n/messages";
import { onChange } from "../storage/on-change";
import { storageBlocked } from "../storage/preferences";
import { giveOpening, settings } from "../storage/settings";
import { loaded } from "../ui/lazy";
import { autosave } from "./autosave";
import type { BoardSupply } from "./board-supply";
import { Endings } from "./ending";
import { newGame, reportRefusal } from "./new-game";
import { rehearse } from "./rehearsal";
import { Saves } from "./saves";
import { newSitting, withChosenStart } from "./sitting";
import { Table } from "./table";
import { WayBack } from "./way-back";
import { firstWish, lastChoice } from "./wish";

/** Null unless the address is a link to a board. */
function linkInAddress(): URL | null {
  const url = new URL(location.href);
  return url.searchParams.has("board") || url.searchParams.has("level") ? url : null;
}

/** Once the game is in the save, a reload must resume it rather than start it again. */
function dropLink(): void {
  const { pathname, hash } = location;
  history.replaceState(history.state, "", pathname + (hash.startsWith("#/") ? hash : ""));
}

async function refuseLink(table: Table, error: unknown, spec?: GameSpec): Promise<void> {
  await fetchAllWords();
  reportRefusal(table, error, spec);
}

async function followLink(table: Table, url: URL): Promise<void> {
  const [{ readLink }, { playLink }] = await loaded(Promise.all([import("./link"), import("./linked-game")]));
  const link = readLink(url, table.play);
  if (!link) return;
  await playLink(table, link).catch((error: unknown) => refuseLink(table, error, link.spec));
}

function followSettings(table: Table): void {
  let before = settings.value;
  onChange(settings, (now) => {
    const changed = (key: keyof typeof now): boolean => now[key] !== before[key];
    // A replay has one choice of these, so a game under way keeps its own.
    if (
      (["start", "chord", "autoFlag", "autoChord"] as const).some(changed) &&
      table.phase.value === "ready"
    ) {
      if (table.game.header().aids.retry) table.retry();
      else newGame(table);
    }
    before = now;
  });
}

export async function openTable(boards: BoardSupply): Promise<Table> {
  const saves = new Saves();
  const endings = new Endings(saves);
  const loading = Promise.all([loadPlay(), fetchWords()]).then(([play]) => play);
  const wayBack = new WayBack(loading, saves);
  const link = linkInAddress();
  // A link's tab leaves another tab's game where it is, one step away.
  const [play, resumed] = await Promise.all([loading, wayBack.resume(link === null)]);
  if (saves.firstVisit || storageBlocked.value) giveOpening();
  const fresh = async (wish: GameSpec) => newSitting(play, withChosenStart(wish));
  const sitting = resumed ?? (await fresh(lastChoice.value.wish).catch(() => fresh(firstWish)));
  const table = new Table({ play, boards, saves, wayBack, endings }, sitting);
  table.onRefusal = (error) => reportRefusal(table, error, table.sitting.value.wish);
  if (link) {
    await followLink(table, link).catch((error: unknown) => refuseLink(table, error));
    dropLink();
  }
  followSettings(table);
  document.addEventListener("visibilitychange", () => document.hidden && table.hold());
  addEventListener("focus", () => wayBack.look());
  autosave(table, saves.tabSlot);
  // The game is whole without it.
  rehearse(play).catch(() => {});
  return table;
}
