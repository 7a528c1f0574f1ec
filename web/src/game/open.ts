// Sets the table when the page loads.

import { loadPlay } from "../engine/play";
import type { Cell } from "../engine/types";
import { fetchWords } from "../i18n/messages";
import { settings } from "../storage/settings";
import { autosave } from "./autosave";
import type { Dealer } from "./dealer";
import { Endings } from "./ending";
import { chosenLevel, firstLevel, isNoGuess } from "./level";
import { type Link, readLink } from "./link";
import { newGame, replaceRound, reportRefusal } from "./new-game";
import { newRound, type Round } from "./round";
import { Saves } from "./saves";
import { Table } from "./table";
import { WayBack } from "./way-back";

async function linkedRound(
  { play, dealer }: Table,
  { level, start, first, seed, rows }: Link,
): Promise<Round> {
  const round = await newRound(play, level, start);
  const { game } = round;
  const centre: Cell = [level.width >> 1, level.height >> 1];
  if (rows !== null) {
    const origin = first && level.noGuess ? { seed: "0", first, no_guess: true } : null;
    game.setLayout(rows, origin && { ...origin, grade: level.grade ?? undefined }, 0);
    round.first = first;
  } else if (seed === null) {
    return round;
  } else if (isNoGuess(level)) {
    await dealer.dealNoGuess(round, seed, first ?? centre, {});
  } else {
    round.first = first ?? centre;
    game.deal(seed, round.first, 0);
  }
  game.setDetails({ aids: { retry: true } });
  return round;
}

/** Null unless the address is a link to a board. */
function takeLink(): URL | null {
  const url = new URL(location.href);
  if (!url.searchParams.has("board") && !url.searchParams.has("level")) return null;
  // From here on the game is in the save, and a reload must resume it rather than start it again.
  history.replaceState(null, "", url.pathname + (url.hash.startsWith("#/") ? url.hash : ""));
  return url;
}

async function followLink(table: Table, url: URL): Promise<void> {
  const link = readLink(url, table.play);
  if (link) await replaceRound(table, linkedRound(table, link));
}

function followSettings(table: Table): void {
  let before = settings.get();
  settings.subscribe((now) => {
    const changed = (key: keyof typeof now): boolean => now[key] !== before[key];
    if (changed("questionMarks")) {
      table.input(
        performance.now(),
        (game, timeMs) => game.setQuestionMarks(now.questionMarks, timeMs),
        false,
      );
    }
    // A replay has one start and one way to chord, so a game under way keeps its own.
    if ((changed("start") || changed("chord")) && table.phase.get() === "ready") {
      if (table.game.header().aids.retry) table.retry();
      else newGame(table);
    }
    before = now;
  });
}

export async function openTable(dealer: Dealer): Promise<Table> {
  const saves = new Saves();
  const endings = new Endings(saves);
  const [play] = await Promise.all([loadPlay(), fetchWords()]);
  const wayBack = new WayBack(play, saves);
  const link = takeLink();
  // A link's tab leaves another tab's game where it is, one step away.
  const round =
    (await wayBack.resume(link === null)) ??
    (await newRound(play, chosenLevel.get()).catch(() => newRound(play, firstLevel)));
  const table = new Table({ play, dealer, wayBack, endings }, round);
  table.onRefusal = (error) => reportRefusal(table, error);
  if (link) await followLink(table, link).catch(table.onRefusal);
  followSettings(table);
  document.addEventListener("visibilitychange", () => document.hidden && table.hold());
  autosave(table, wayBack, saves);
  return table;
}
