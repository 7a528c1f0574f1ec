// Why a game is not ranked. The engine knows which games can be; the rest is the state of the name and the server.

import type { words } from "#words/leaderboard";
import { account, refusal } from "../account/account";
import { reach } from "../account/connection";
import { loadedPlay } from "../engine/play";
import type { Aids, GameSpec } from "../engine/types";
import { isAssisted } from "../replay/aids";
import type { FinishedGame } from "../replay/finished";
import { specIn } from "../replay/kind";
import type { TableQuery } from "../server/generated/protocol";

export type Hindrance = keyof ReturnType<typeof words>["obstacles"];

export type TableName = Required<Pick<TableQuery, "level" | "mode">>;

/** The table for games on this board, whatever their rules. */
export function tableOf(spec: GameSpec, aids: Aids): TableName | null {
  const { level, mode } = loadedPlay().ranking({ spec, aids });
  return level ? { level, mode } : null;
}

const obstacleInGame = (spec: GameSpec, aids: Aids): Hindrance | null =>
  loadedPlay().ranking({ spec, aids }).obstacle ?? null;

function obstacleInAccount(): Hindrance | null {
  const { token, ranked } = account.value;
  if (!token) return "no-name";
  return refusal.value ?? (ranked ? null : "switched-off");
}

/** The game's own comes first, so that nobody is sent to mend their name for a game that would still not rank. */
const firstObstacle = (spec: GameSpec, aids: Aids): Hindrance | null =>
  obstacleInGame(spec, aids) ?? obstacleInAccount();

/** For a board that is yet to be dealt. */
export function obstacleBefore(spec: GameSpec, aids: Aids): Hindrance | null {
  return firstObstacle(spec, aids) ?? (reach.value === "down" ? "down" : null);
}

/** For a board that has been dealt: by the server, if there is a ticket. */
export function obstacleSince(spec: GameSpec, aids: Aids, ticket: string | null): Hindrance | null {
  if (ticket) return obstacleInGame(spec, aids) ?? refusal.value;
  return firstObstacle(spec, aids) ?? "not-dealt";
}

export const specOfGame = ({ header, noGuess }: FinishedGame): GameSpec =>
  specIn(header, noGuess ? "no-guess" : "classic");

/** Any game but an unassisted win is left to expire. */
export function ticketToSend({ ticket, status, header }: FinishedGame): string | null {
  return status.phase === "won" && !isAssisted(header.aids) ? ticket : null;
}
