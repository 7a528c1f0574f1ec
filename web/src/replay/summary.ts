// What the history keeps of a game beside its replay. These shapes are stored: a change needs a new database version.

import type { Imported } from "../engine/replay-types";
import type { Board, Grade, Header, Rules } from "../engine/types";
import type { FinishedGame } from "./finished";
import { type RawName, rawName } from "./player-name";

export const fairnesses = ["unassisted", "assisted", "retried"] as const;
export type Fairness = (typeof fairnesses)[number];

/** What a replay may not say of itself. */
export interface Identity {
  id: string;
  playedAtMs: number;
  imported: boolean;
  /** Played here, or imported and claimed. Only these games make the player's records. */
  mine: boolean;
  /** `classic`, `no-guess`, or another program's mode. */
  mode: string;
}

export interface Summary extends Identity {
  /** Games are compared only within a rule set. `readRuleSet` gives its parts. */
  ruleSet: string;
  standing: Fairness;
  player: RawName;
  won: boolean;
  flagless: boolean;
  timeMs: number;
  bbbv: number | null;
  clicks: number | null;
  /** This and the rest are null until the worker has measured the game. */
  fingerprint: string | null;
  solvedBbbv: number | null;
  bbbvPerSecond: number | null;
  efficiency: number | null;
}

export interface RuleSet extends Board, Rules {
  mode: string;
  grade: Grade | null;
}

function writeRuleSet({ width, height, mines, rules, origin }: Header, mode: string): string {
  const { start, flag_all, cascade, max_number } = rules;
  return JSON.stringify([
    width,
    height,
    mines,
    start,
    flag_all,
    cascade,
    max_number,
    mode,
    origin?.grade ?? null,
  ]);
}

export function readRuleSet(text: string): RuleSet {
  const [width, height, mines, start, flag_all, cascade, max_number, mode, grade] = JSON.parse(text);
  return { width, height, mines, start, flag_all, cascade, max_number, mode, grade };
}

function fairnessOf({ aids }: Header): Fairness {
  if (aids.retry) return "retried";
  return aids.hint || aids.undo || aids.pause ? "assisted" : "unassisted";
}

function fromHeader(header: Header, { id, playedAtMs, imported, mine, mode }: Identity) {
  const ruleSet = writeRuleSet(header, mode);
  return {
    id,
    playedAtMs,
    imported,
    mine,
    mode,
    ruleSet,
    standing: fairnessOf(header),
    player: rawName(header),
  };
}

export function summarize(game: Imported, identity: Identity): Summary {
  return {
    ...fromHeader(game.header, identity),
    won: game.result === "won",
    flagless: game.flagless,
    timeMs: game.time_ms,
    bbbv: game.bbbv ?? null,
    clicks: game.clicks ?? null,
    fingerprint: game.fingerprint,
    solvedBbbv: game.solved_bbbv ?? null,
    bbbvPerSecond: game.bbbv_s ?? null,
    efficiency: game.ioe ?? null,
  };
}

const unmeasured = { fingerprint: null, solvedBbbv: null, bbbvPerSecond: null, efficiency: null };

/** All that is known at the moment that a game ends. */
export function summarizeAtOnce({ id, header, status, bbbv, noGuess }: FinishedGame): Summary {
  // An undo never erases the loss from the records: the game goes on as a second, assisted entry, which each
  // later ending replaces. Two tabs that resumed one game end it at different times, and both count.
  const ending = header.aids.undo ? "undo" : status.lastEventMs;
  const { left, right, chord } = status.clicks;
  return {
    ...fromHeader(header, {
      id: `${id}-${ending}`,
      playedAtMs: header.played_at_ms ?? Date.now(),
      imported: false,
      mine: true,
      mode: noGuess ? "no-guess" : header.mode || "classic",
    }),
    won: status.phase === "won",
    flagless: status.flagless,
    timeMs: status.timeMs,
    bbbv,
    clicks: left + right + chord,
    ...unmeasured,
  };
}

/** Returns a test that knows `games`, and every game that it has passed since. */
export function newcomerTest(games: readonly Summary[]): (game: Summary) => boolean {
  const ids = new Set(games.map((game) => game.id));
  const fingerprints = new Set(games.map((game) => game.fingerprint));
  return ({ id, fingerprint, imported, timeMs }) => {
    // Two games that were played here and ended at the first click may be alike in every way.
    if (ids.has(id) || (fingerprints.has(fingerprint) && (imported || timeMs > 0))) return false;
    ids.add(id);
    fingerprints.add(fingerprint);
    return true;
  };
}

/** Version 1 did not say whose a game is, and counted Cascade's 3BV by the usual rules. */
export function fromVersion1(game: Summary): Summary {
  const toMeasureAgain = readRuleSet(game.ruleSet).cascade && { ...unmeasured, bbbv: null };
  return { ...game, mine: !game.imported, ...toMeasureAgain };
}
