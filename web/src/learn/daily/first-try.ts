// A first try is saved under its board's date, so nothing that happens to the clock can reach it.

import { study } from "../../engine/study";
import type { Round } from "../../game/round";
import { restoreRound, snapshotOf } from "../../game/snapshot";
import type { Table } from "../../game/table";
import { askToPersist } from "../../storage/database";
import { noteBlocked } from "../../storage/preferences";
import { type DailySave, database } from "../database";
import { addFacts, ofKind, readJournal } from "../journal";
import { roundOn, sideParts } from "../side-table";
import { localTime } from "./dates";
import { DailyTable } from "./table";

export interface DailyGame {
  table: Table;
  /** False if the date has its result already. */
  counts: boolean;
}

/** Oldest first. */
export async function datesInProgress(): Promise<string[]> {
  return (await database.use((open) => open.getAllKeys("daily-saves")).catch(noteBlocked)) ?? [];
}

/** Saves each move, and at the end the result. */
function follow(table: Table, date: string, resumed: DailySave | undefined): void {
  let begun = resumed && { at_ms: resumed.begun_ms, minutes_east: resumed.minutes_east };
  const save = async (): Promise<void> => {
    const { phase, timeMs, openedCells } = table.game.status();
    if (phase === "ready") return;
    begun ??= localTime();
    const { at_ms, minutes_east } = begun;
    if (phase === "playing") {
      const saved = { ...snapshotOf(table.round.value), date, begun_ms: at_ms, minutes_east };
      await database.use((open) => open.put("daily-saves", saved));
      return;
    }
    const { width, height, mines } = table.game.board;
    const result = { won: phase === "won", time_ms: timeMs, cleared: openedCells / (width * height - mines) };
    await addFacts([
      { kind: "daily", id: date, ...begun, ...result, paused: table.game.header().aids.pause },
    ]);
    await database.use((open) => open.delete("daily-saves", date));
    askToPersist();
  };
  table.subscribe((change) => change === "draw" || save().catch(noteBlocked));
}

async function freshRound(main: Table, date: string): Promise<Round> {
  const { layout, first, seed, grade } = await study.call("daily", { date });
  return roundOn(main, layout, first, { seed, first, no_guess: true, grade });
}

export async function openDaily(main: Table, date: string): Promise<DailyGame> {
  const counts = !ofKind(await readJournal(), "daily").some(({ id }) => id === date);
  const saved =
    (counts && (await database.use((open) => open.get("daily-saves", date)).catch(noteBlocked))) || undefined;
  const resumed = saved && (await restoreRound(main.play, saved).catch(() => undefined));
  const table = new DailyTable(sideParts(main), resumed ?? (await freshRound(main, date)));
  if (counts) follow(table, date, saved);
  return { table, counts };
}
