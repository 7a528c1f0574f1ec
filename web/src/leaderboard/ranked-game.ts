// A game whose mines stay on the server: its deal, its guesses, and the stand-in that it is played on meanwhile.

import { words } from "#words/leaderboard";
import { asPlayer } from "../account/account";
import { noteFailure } from "../account/connection";
import { loadStandIn } from "../engine/stand-in";
import { type Cell, seedlessOrigin } from "../engine/types";
import type { DealRequest, Dealt, Guessed, Told } from "../game/board-supply";
import type { Sitting } from "../game/sitting";
import { ask, type ServerError, unreachable } from "../server/client";
import type { GuessAnswer } from "../server/generated/protocol";
import { randomSeed } from "../storage/random";
import { notify } from "../ui/notices";
import type { TableName } from "./obstacles";

/** By then the player is told that a guess waits. */
const overdueMs = 1500;
/** A guess that reaches the server within this time keeps the time of its click. Half of what servers allow. */
const usualDelayMs = 1000;
/** Long enough for a server to restart, or a phone to change networks. */
const guessPatienceMs = 60_000;
const tryMs = 5000;
const betweenTriesMs = 500;

/** So that the first click need not wait for the module. A failure shows at that click. */
export const prepare = (): void => void loadStandIn().catch(() => {});

/** Loads before it asks: a deal that could not be played would still count as a loss. */
async function told<Answer extends Pick<GuessAnswer, "known" | "layout">>(
  mines: number,
  request: (token: string) => Promise<Answer>,
): Promise<[Told, Answer]> {
  const standIn = await loadStandIn();
  const answer = await asPlayer(request);
  const { known, layout } = answer;
  const rows = layout ?? standIn(known, mines, randomSeed());
  return [{ rows: rows.join("\n"), known: layout ? null : known.join("\n") }, answer];
}

export async function deal(
  table: TableName,
  { spec, first }: DealRequest,
  signal: AbortSignal,
): Promise<Dealt> {
  const asked = told(spec.mines, (token) => ask("deal_game", { ...table, first }, { token, signal }));
  asked.catch(noteFailure);
  const [board, { id }] = await asked;
  return { ...board, origin: spec.no_guess ? seedlessOrigin(first) : null, ticket: id };
}

/** The same cell again gets the same answer, so a question whose answer was lost can be put again. */
async function insist(id: string, cell: Cell, token: string, signal: AbortSignal): Promise<GuessAnswer> {
  for (;;) {
    signal.throwIfAborted();
    try {
      return await ask("guess_cell", { id, cell }, { token, signal: AbortSignal.timeout(tryMs) });
    } catch (error) {
      if (!(error as ServerError).passing) throw error;
      await new Promise((resolve) => setTimeout(resolve, betweenTriesMs));
    }
  }
}

/** Waits out an outage, until the player or the patience gives up, or `signal` aborts. */
export async function guess(
  { game, ticket, clock }: Sitting,
  cell: Cell,
  signal: AbortSignal,
): Promise<Guessed> {
  const waiting = new AbortController();
  const stop = (): void => waiting.abort();
  const stopped = new Promise<never>((_, reject) =>
    waiting.signal.addEventListener("abort", () => reject(unreachable())),
  );
  signal.addEventListener("abort", stop);
  let withdrawNotice: (() => void) | undefined;
  const sayThatItWaits = (): void => {
    const action = { label: words().playUnranked, run: stop };
    withdrawNotice = notify(words().waitingForGuess, { problem: true, lasting: true, action });
  };
  const timers = [setTimeout(sayThatItWaits, overdueMs), setTimeout(stop, guessPatienceMs)];
  try {
    const asked = told(game.board.mines, (token) => insist(ticket ?? "", cell, token, waiting.signal));
    const [board, { asked_ms = 0 }] = await Promise.race([asked, stopped]);
    // A result must have each guess at about the time at which the server got it.
    return { ...board, timeMs: Math.min(game.status().startedMs + asked_ms - usualDelayMs, clock.at()) };
  } catch (error) {
    if (!signal.aborted) noteFailure(error);
    throw error;
  } finally {
    timers.forEach(clearTimeout);
    withdrawNotice?.();
  }
}
