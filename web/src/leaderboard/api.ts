// The server's routes, as docs/openapi.yaml describes them.

import { EngineError } from "../engine/module";
import type { Cell, Device } from "../engine/types";

export const levels = ["beginner", "beginner8", "intermediate", "expert"] as const;
export const modes = ["classic", "no-guess"] as const;
export const periods = ["all", "week", "today"] as const;
export const orders = ["time", "bbbv_s", "efficiency"] as const;
export const devices = ["mouse", "touch", "keyboard"] as const satisfies Device[];

export interface TableName {
  level: (typeof levels)[number];
  mode: (typeof modes)[number];
}

export interface Entry {
  rank: number;
  name: string;
  game: string;
  time_ms: number;
  bbbv: number;
  bbbv_s: number | null;
  efficiency: number | null;
  flagless: boolean;
  device: Device;
  finished_at_ms: number;
}

/** A game on a player's page. Only a best has a rank. */
export interface ProfileGame extends Omit<Entry, "rank">, TableName {
  rank?: number;
}

export interface Profile {
  name: string;
  wins: number;
  bests: ProfileGame[];
  /** Newest first. */
  recent: ProfileGame[];
}

export type Registration = "open" | "invite" | "closed";

export type Placing =
  | { ranked: true; rank: number; personal_best: boolean }
  | { ranked: false; reason: string; message: string; held_for?: "speed" | "outage" };

const arrivalHeader = "Sapper-Arrival";

/** A request that the server, or something in its place, did not grant. */
export class ServerError extends EngineError {
  /** 0 if nothing answered. */
  status = 0;
  /** The server's note of when a result first reached it, to be shown with the next try. */
  arrival: string | null = null;

  /** The same request may succeed later. */
  get passing(): boolean {
    if (this.status === 429) return this.code !== "quota";
    return this.code === "unreachable" || this.status === 408 || this.status >= 500;
  }
}

interface Call {
  method?: "GET" | "POST" | "DELETE";
  token?: string;
  arrival?: string | null;
  body?: BodyInit;
  signal?: AbortSignal;
}

const patienceMs = 15_000;
export const unreachable = (): ServerError => new ServerError("unreachable", "The server cannot be reached.");

export const badToken = (): ServerError => new ServerError("bad-token", "No player has this token.");

interface Refusal {
  error: string;
  message: string;
  figures?: Record<string, number>;
}

function refusalOf({ error, message, figures }: Refusal): ServerError {
  // In the engine, this code means a file with no moves.
  if (error === "no-game") return new ServerError("no-ranked-game", message);
  // The server's own message is for programmers.
  if (error === "no-token") return badToken();
  return new ServerError(error, message, figures);
}

async function refusalIn(response: Response): Promise<ServerError> {
  // A proxy answers in its own words, if at all.
  const answer = await response.json().catch(() => null);
  const refusal = answer?.error ? refusalOf(answer) : unreachable();
  return Object.assign(refusal, { status: response.status, arrival: response.headers.get(arrivalHeader) });
}

async function send(path: string, { method, token, arrival, body, signal }: Call = {}): Promise<Response> {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(arrival && { [arrivalHeader]: arrival }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const request = { method, headers, body, signal: signal ?? AbortSignal.timeout(patienceMs) };
  const response = await fetch(`./api/v1/${path}`, request).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  throw await refusalIn(response);
}

async function ask<T>(path: string, call?: Call): Promise<T> {
  const response = await send(path, call);
  // A static host may answer any address with its page.
  return response
    .json()
    .catch(() => Promise.reject(Object.assign(unreachable(), { status: response.status })));
}

export const api = {
  about: () => ask<{ leaderboard?: boolean; registration?: Registration }>("about"),
  join: (name: string, invitation?: string) =>
    ask<{ token: string; name: string }>("players", {
      method: "POST",
      body: JSON.stringify({ name, invitation }),
    }),
  whoIs: (token: string) => ask<{ name: string }>("players/me", { token }),
  leave: (token: string) => send("players/me", { method: "DELETE", token }),
  deal: (token: string, game: TableName & { first: Cell }, signal: AbortSignal) =>
    ask<{ id: string; layout: string[] }>("games", {
      method: "POST",
      token,
      body: JSON.stringify(game),
      signal,
    }),
  finish: (token: string, game: string, replay: string, arrival: string | null) =>
    ask<Placing>(`games/${game}/result`, { method: "POST", token, arrival, body: replay }),
  replay: async (game: string) =>
    new Uint8Array(await (await send(`games/${encodeURIComponent(game)}/replay`)).arrayBuffer()),
  table: (query: URLSearchParams) => ask<{ total: number; entries: Entry[] }>(`leaderboard?${query}`),
  profile: (name: string) => ask<Profile>(`profile?${new URLSearchParams({ name })}`),
  ownEntry: (token: string, query: URLSearchParams) =>
    ask<{ entry: Entry | null }>(`leaderboard/me?${query}`, { token }),
};
