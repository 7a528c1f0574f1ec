// Written from src/server by `node scripts/protocol-types.mjs`. Do not edit.

import type { Cell } from "../../engine/generated/api";

export interface Routes {
  show_life: { request: Record<string, never>; answer: Health };
  show_health: { request: Record<string, never>; answer: Health };
  show_metrics: { request: Record<string, never>; answer: Uint8Array<ArrayBuffer> };
  about: { request: Record<string, never>; answer: About };
  create_player: { request: Newcomer; answer: NewPlayer };
  show_player: { request: Record<string, never>; answer: PlayerInfo };
  remove_player: { request: Record<string, never>; answer: null };
  deal_game: { request: DealRequest; answer: DealtGame };
  finish_game: { request: { id: string } & { file: string }; answer: Placing };
  show_replay: { request: { id: string }; answer: Uint8Array<ArrayBuffer> };
  show_table: { request: PageQuery; answer: TablePage };
  show_own_entry: { request: TableQuery; answer: OwnEntry };
  show_profile: { request: PlayerInfo; answer: Profile };
  create_room: { request: RoomSettings; answer: NewRoom };
  show_room: { request: { code: string }; answer: Uint8Array<ArrayBuffer> };
  open_socket: { request: { code: string }; answer: null };
  show_results: { request: { code: string }; answer: Uint8Array<ArrayBuffer> };
  show_replays: { request: { code: string } & RoundQuery; answer: Uint8Array<ArrayBuffer> };
  show_qr_code: { request: { code: string } & QrQuery; answer: Uint8Array<ArrayBuffer> };
}

/** Each route's method, its path and the form of its answer. */
export const routes = {
  show_life: ["GET", "/livez", "json"],
  show_health: ["GET", "/healthz", "json"],
  show_metrics: ["GET", "/metrics", "bytes"],
  about: ["GET", "/api/v1/about", "json"],
  create_player: ["POST", "/api/v1/players", "json"],
  show_player: ["GET", "/api/v1/players/me", "json"],
  remove_player: ["DELETE", "/api/v1/players/me", "nothing"],
  deal_game: ["POST", "/api/v1/games", "json"],
  finish_game: ["POST", "/api/v1/games/{id}/result", "json"],
  show_replay: ["GET", "/api/v1/games/{id}/replay", "bytes"],
  show_table: ["GET", "/api/v1/leaderboard", "json"],
  show_own_entry: ["GET", "/api/v1/leaderboard/me", "json"],
  show_profile: ["GET", "/api/v1/profile", "json"],
  create_room: ["POST", "/api/v1/rooms", "json"],
  show_room: ["GET", "/api/v1/rooms/{code}", "bytes"],
  open_socket: ["GET", "/api/v1/rooms/{code}/socket", "nothing"],
  show_results: ["GET", "/api/v1/rooms/{code}/results.csv", "bytes"],
  show_replays: ["GET", "/api/v1/rooms/{code}/replays", "bytes"],
  show_qr_code: ["GET", "/api/v1/rooms/{code}/qr.svg", "bytes"],
} as const;

export interface About {
  leaderboard: boolean;
  clock_tolerance_ms: number;
  game_seconds: number;
  max_events: number;
  utc_offset_hours: number;
  registration?: Registration;
}

export const conditionNames = [
  "ok",
  "strained",
] as const;
export type Condition = (typeof conditionNames)[number];

export interface DealRequest {
  level: Level;
  mode?: Mode;
  first: Cell;
}

export interface DealtGame {
  id: string;
  layout: string[];
}

export const deviceNames = [
  "mouse",
  "touch",
  "keyboard",
] as const;
export type Device = (typeof deviceNames)[number];

export interface Entry {
  rank: number;
  name: string;
  game: string;
  level: Level;
  mode: Mode;
  time_ms: number;
  bbbv: number;
  clicks: number;
  flagless: boolean;
  device: Device;
  bbbv_s: number | null;
  efficiency: number | null;
  finished_at_ms: number;
}

export interface Health {
  status: Condition;
  troubles?: Trouble[];
}

export const holdNames = [
  "speed",
  "outage",
] as const;
export type Hold = (typeof holdNames)[number];

export const levelNames = [
  "beginner",
  "beginner8",
  "intermediate",
  "expert",
] as const;
export type Level = (typeof levelNames)[number];

export const mineCostNames = [
  "penalty",
  "round",
] as const;
export type MineCost = (typeof mineCostNames)[number];

export const modeNames = [
  "classic",
  "no-guess",
] as const;
export type Mode = (typeof modeNames)[number];

export interface NewPlayer {
  token: string;
  name: string;
}

export interface NewRoom {
  code: string;
  host_token: string;
}

export interface Newcomer {
  name: string;
  invitation?: string;
}

export const objectionNames = [
  "not-won",
  "assisted",
  "guess-rule",
  "wrong-start",
  "flagged-early",
  "time-mismatch",
  "low-3bv",
  "held",
] as const;
export type Objection = (typeof objectionNames)[number];

export const orderNames = [
  "time",
  "bbbv_s",
  "efficiency",
] as const;
export type Order = (typeof orderNames)[number];

export interface OwnEntry {
  entry: Entry | null;
}

export interface PageQuery {
  level: Level;
  mode?: Mode;
  period?: Period;
  order?: Order;
  flagless?: boolean;
  device?: Device;
  offset?: number;
  limit?: number;
}

export const periodNames = [
  "all",
  "week",
  "today",
] as const;
export type Period = (typeof periodNames)[number];

export interface Placing {
  ranked: boolean;
  time_ms: number;
  bbbv: number;
  clicks: number;
  reason?: Objection;
  message?: string;
  held_for?: Hold;
  rank?: number;
  personal_best?: boolean;
}

export interface PlayerInfo {
  name: string;
}

export interface Profile {
  name: string;
  wins: number;
  bests: Entry[];
  recent: Win[];
}

export interface QrQuery {
  page: string;
}

export const registrationNames = [
  "open",
  "invite",
  "closed",
] as const;
export type Registration = (typeof registrationNames)[number];

export const roomKindNames = [
  "race",
  "together",
] as const;
export type RoomKind = (typeof roomKindNames)[number];

export interface RoomSettings {
  kind: RoomKind;
  level?: string;
  board: string;
  mode: Mode;
  rounds: number;
  mine: MineCost;
  penalty_seconds: number;
  round_seconds: number;
  rival_pace: number;
  lives: number;
}

export interface RoundQuery {
  round: number;
}

export interface TablePage {
  total: number;
  offset: number;
  limit: number;
  entries: Entry[];
}

export interface TableQuery {
  level: Level;
  mode?: Mode;
  period?: Period;
  order?: Order;
  flagless?: boolean;
  device?: Device;
}

export const troubleNames = [
  "database",
  "failure",
  "uploads",
  "connections",
  "queue",
  "slow",
] as const;
export type Trouble = (typeof troubleNames)[number];

export interface Win {
  name: string;
  game: string;
  level: Level;
  mode: Mode;
  time_ms: number;
  bbbv: number;
  clicks: number;
  flagless: boolean;
  device: Device;
  bbbv_s: number | null;
  efficiency: number | null;
  finished_at_ms: number;
}
