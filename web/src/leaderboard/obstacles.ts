// Why a game is not ranked. The deal, and all that the player is told, go by these.

import type { Aids, GameSpec } from "../engine/types";
import type { words } from "../i18n/en/leaderboard";
import { isAssisted } from "../replay/aids";
import type { FinishedGame } from "../replay/finished";
import { keyOf, presetOf, specIn } from "../replay/kind";
import { account, refusal } from "./account";
import { levels, type TableName } from "./api";
import { reach } from "./connection";

export type Obstacle = keyof ReturnType<typeof words>["obstacles"];

/** The table for games on this board, whatever their rules. */
export function tableOf({ width, height, mines, no_guess }: GameSpec): TableName | null {
  const preset = presetOf({ width, height, mines });
  const level = levels.find((name) => name === preset);
  return level ? { level, mode: no_guess ? "no-guess" : "classic" } : null;
}

function obstacleInGame(spec: GameSpec, aids: Aids): Obstacle | null {
  const { width, height, mines, no_guess } = spec;
  if (!tableOf(spec)) return "level";
  if (aids.retry) return "known-board";
  if (isAssisted(aids)) return "assisted";
  // By keys, so that any rule that is ever added is unranked until the server deals it.
  const otherwise = { ...spec, grade: undefined, rules: { ...spec.rules, start: "safe" as const } };
  if (keyOf(otherwise) !== keyOf({ width, height, mines, no_guess })) return "rules";
  if (no_guess) return spec.grade ? "grade" : null;
  return spec.rules.start === "safe" ? null : "start";
}

function obstacleInAccount(): Obstacle | null {
  const { token, ranked } = account.value;
  if (!token) return "no-name";
  return refusal.value ?? (ranked ? null : "switched-off");
}

/** For a board that is yet to be dealt. */
export function obstacleBefore(spec: GameSpec, aids: Aids): Obstacle | null {
  return obstacleInAccount() ?? obstacleInGame(spec, aids) ?? (reach.value === "down" ? "down" : null);
}

/** For a board that has been dealt: by the server, if there is a ticket. */
export function obstacleSince(spec: GameSpec, aids: Aids, ticket: string | null): Obstacle | null {
  if (ticket) return obstacleInGame(spec, aids);
  return obstacleInAccount() ?? obstacleInGame(spec, aids) ?? "not-dealt";
}

export const specOfGame = ({ header, noGuess }: FinishedGame): GameSpec =>
  specIn(header, noGuess ? "no-guess" : "classic");

/** Any game but an unassisted win is left to expire. */
export function ticketToSend({ ticket, status, header }: FinishedGame): string | null {
  return status.phase === "won" && !isAssisted(header.aids) ? ticket : null;
}
