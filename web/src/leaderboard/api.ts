// The server's routes, as docs/openapi.yaml describes them.

import { EngineError } from "../engine/module";
import type { Cell, Device } from "../engine/types";

export const levels = ["beginner", "beginner8", "intermediate", "expert"] as const;
export const modes = ["classic", "no-guess"] as const;
export const periods = ["all", "week", "today"] as const;
export const orders = ["time", "bbbv_s", "efficiency"] as const;
export const devices = ["mouse", "touch", "keyboard"] as const satisfies Device[];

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

export type Reason = "not-won" | "assisted" | "wrong-start" | "time-mismatch" | "low-3bv" | "held";

export type Placing =
  { ranked: true; rank: number; personal_best: boolean } | { ranked: false; reason: Reason; message: string };

interface Call {
  method?: "GET" | "POST" | "DELETE";
  token?: string;
  body?: BodyInit;
  signal?: AbortSignal;
}

const patienceMs = 15_000;
const unreachable = (): EngineError => new EngineError("unreachable", "The server cannot be reached.");

async function send(path: string, { method, token, body, signal }: Call = {}): Promise<Response> {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const request = { method, headers, body, signal: signal ?? AbortSignal.timeout(patienceMs) };
  const response = await fetch(`./api/v1/${path}`, request).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  // A proxy answers in its own words, if at all.
  const refusal = await response.json().catch(() => null);
  if (!refusal?.error) throw unreachable();
  // In the engine, this code means a file with no moves.
  const code = refusal.error === "no-game" ? "no-ranked-game" : refusal.error;
  throw new EngineError(code, refusal.message, refusal.figures);
}

async function ask<T>(path: string, call?: Call): Promise<T> {
  return (await send(path, call)).json();
}

export const api = {
  about: () => ask<{ leaderboard?: boolean }>("about"),
  join: (name: string) =>
    ask<{ token: string; name: string }>("players", { method: "POST", body: JSON.stringify({ name }) }),
  whoIs: (token: string) => ask<{ name: string }>("players/me", { token }),
  leave: (token: string) => send("players/me", { method: "DELETE", token }),
  deal: (token: string, game: { level: string; mode: string; first: Cell }, signal: AbortSignal) =>
    ask<{ id: string; layout: string[] }>("games", {
      method: "POST",
      token,
      body: JSON.stringify(game),
      signal,
    }),
  finish: (token: string, game: string, replay: Uint8Array<ArrayBuffer>) =>
    ask<Placing>(`games/${game}/result`, { method: "POST", token, body: replay }),
  replay: async (game: string) =>
    new Uint8Array(await (await send(`games/${encodeURIComponent(game)}/replay`)).arrayBuffer()),
  table: (query: URLSearchParams) => ask<{ total: number; entries: Entry[] }>(`leaderboard?${query}`),
  ownEntry: (token: string, query: URLSearchParams) =>
    ask<{ entry: Entry | null }>(`leaderboard/me?${query}`, { token }),
};
