// Sets the table when the page loads.

import { loadPlay } from "../engine/play";
import { type Cell, seedlessOrigin } from "../engine/types";
import { fetchWords } from "../i18n/messages";
import { storageBlocked } from "../storage/preferences";
import { giveOpening, settings } from "../storage/settings";
import { autosave } from "./autosave";
import type { Dealer } from "./dealer";
import { Endings } from "./ending";
import { chosenLevel, firstLevel, levelOf, presetName } from "./level";
import { type BoardLink, readLink } from "./link";
import { newGame, replaceRound, reportRefusal } from "./new-game";
import { newRound, type Round } from "./round";
import { Saves } from "./saves";
import { Table } from "./table";
import { WayBack } from "./way-back";

async function linkedRound({ play, dealer }: Table, { spec, first, seed, rows }: BoardLink): Promise<Round> {
  const round = await newRound(play, levelOf(spec), spec.rules.start);
  const { game, level } = round;
  const centre: Cell = [spec.width >> 1, spec.height >> 1];
  if (rows !== null) {
    game.setLayout(rows, first && spec.no_guess ? seedlessOrigin(first, spec.grade) : null, 0);
    round.first = first ?? null;
  } else if (seed === undefined) {
    // The presets are known to work. A corner leaves the most room for mines.
    if (presetName(level) === null || spec.grade) await dealer.tryOut(spec, [0, 0]);
    return round;
  } else if (spec.no_guess) {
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
  const resumed = await wayBack.resume(link === null);
  if (saves.firstVisit || storageBlocked.get()) giveOpening();
  const round = resumed ?? (await newRound(play, chosenLevel.get()).catch(() => newRound(play, firstLevel)));
  const table = new Table({ play, dealer, wayBack, endings }, round);
  table.onRefusal = (error) => reportRefusal(table, error);
  if (link) await followLink(table, link).catch(table.onRefusal);
  followSettings(table);
  document.addEventListener("visibilitychange", () => document.hidden && table.hold());
  autosave(table, wayBack, saves);
  return table;
}
