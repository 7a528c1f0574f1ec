import { EngineError } from "../engine/module";
import { words } from "../i18n/en/game";
import { describeError } from "../i18n/errors";
import { notify } from "../ui/notices";
import { chosenLevel, fittedStalls, type Level, shapeOf } from "./level";
import { handedRound, newRound, type Round } from "./round";
import type { Table } from "./table";
import type { WayBack } from "./way-back";

let latestRequest: Promise<Round> | undefined;
let dismissRefusal = (): void => {};

/** Takes a notice away once the player is into another game. */
function untilNextGame(table: Table, dismiss: () => void): void {
  const unsubscribe = table.subscribe((change) => {
    if (change !== "move" || table.phase.value === "ready") return;
    dismiss();
    unsubscribe();
  });
}

/** The game at the table stays until the next one is ready, and stays for good if that is refused. */
export async function replaceRound(table: Table, request: Promise<Round>): Promise<void> {
  latestRequest = request;
  const round = await request;
  if (request !== latestRequest) return;
  dismissRefusal();
  table.begin(round);
}

export function goBack(table: Table, wayBack: WayBack): void {
  latestRequest = undefined;
  reporting(
    table,
    wayBack.goBack((round) => table.begin(round)),
  );
}

export async function chooseLevel(table: Table, changes: Partial<Level>): Promise<void> {
  const level = { ...table.round.value.level, ...changes };
  if ("mines" in changes) level.stalls = fittedStalls(level);
  await replaceRound(table, newRound(table.play, level));
  chosenLevel.update(level);
}

export function describeRefusal(error: unknown): string {
  const noMemory = error instanceof EngineError && error.code === "out-of-memory";
  return noMemory ? words().noMemoryForBoard : describeError(error);
}

/** `wanted` is the level that was refused, if that is not the one at the table. */
export function reportRefusal(table: Table, error: unknown, wanted: Partial<Level> = {}): void {
  const suggested = error instanceof EngineError && error.code.startsWith("no-guess") && error.figures.mines;
  const action = suggested
    ? { label: words().useMines(suggested), run: () => newGame(table, { ...wanted, mines: suggested }) }
    : undefined;
  dismissRefusal();
  dismissRefusal = notify(describeRefusal(error), { problem: true, action });
  untilNextGame(table, dismissRefusal);
}

export function reporting(table: Table, work: Promise<void>): void {
  work.catch((error: unknown) => reportRefusal(table, error));
}

/** Another game of the same level, but for `changes`. */
export function newGame(table: Table, changes: Partial<Level> = {}): void {
  chooseLevel(table, changes).catch((error: unknown) => reportRefusal(table, error, changes));
}

export function choosePreset(table: Table, name: string): void {
  const preset = table.play.presets.find((candidate) => candidate.name === name);
  if (preset) newGame(table, shapeOf(preset));
}

/** Plays on from the state after the first `events` events of a `.sapper` file. The game counts as retried. */
export function playFrom(table: Table, replay: Uint8Array, events: number): Promise<void> {
  return replaceRound(table, handedRound(table.play, replay, events));
}
