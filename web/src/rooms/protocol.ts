// What crosses a room's socket and routes. docs/rooms.md describes it.

import type { BoardImage, Cell, MatchMove, SeatedMove } from "../engine/types";

export type RoomKind = "race" | "together";

export interface RoomSettings {
  kind: RoomKind;
  /** A preset's name. `board`, such as "30x16/99", prevails over it. */
  level?: string;
  board?: string;
  mode: "no-guess" | "classic";
  rounds: number;
  mine: "penalty" | "round";
  penalty_seconds: number;
  round_seconds: number;
  /** The strong player's clicks a minute; at 0 it does not race. */
  rival_pace: number;
  /** 0 is no limit. */
  lives: number;
}

export interface Member {
  seat: number;
  name: string;
  host: boolean;
  rival: boolean;
  away: boolean;
  playing: boolean;
}

export interface Part {
  seat: number;
  fate: "playing" | "won" | "lost" | "stopped";
  taken: number;
  cleared: number;
  mistakes: number;
  time_ms?: number;
  place?: number;
  points?: number;
  flags?: number;
}

export interface RoundResult {
  round: number;
  cells: number;
  parts: Part[];
}

export interface RoomView {
  stage: "waiting" | "countdown" | "playing" | "finished";
  locked: boolean;
  settings: RoomSettings;
  next_round: number;
  round?: { number: number; starts_ms: number; cells?: number };
  /** Of this match. */
  results: RoundResult[];
  standings: { seat: number; place: number; points: number; cleared: number }[];
}

export interface Update {
  type: "update";
  room?: RoomView;
  now_ms?: number;
  members?: (Member | { seat: number; removed: true })[];
  stand_in?: number | null;
  parts?: Part[];
  moves?: SeatedMove[];
  cursors?: { seat: number; cell: Cell }[];
}

export interface BoardMessage {
  type: "board";
  round: number;
  image: BoardImage;
  /** By seat. */
  taken: number[];
}

export interface Refusal {
  error: string;
  message: string;
  figures?: Record<string, number>;
}

export type Message =
  | { type: "welcome"; seat: number | null; host: boolean }
  | Update
  | BoardMessage
  | ({ type: "refusal"; fatal: boolean } & Refusal)
  | { type: "pong"; now_ms: number };

/** Without a token, one only watches. */
export interface Hello {
  token?: string;
  name?: string;
  host_token?: string;
  watching?: boolean;
}

export type Command =
  | ({ type: "hello" } & Hello)
  | ({ type: "move"; round: number } & MatchMove)
  | { type: "point"; cell: Cell }
  | { type: "play"; playing: boolean }
  | { type: "start" | "end"; round: number }
  | { type: "remove"; seat: number }
  | { type: "lock"; locked: boolean }
  | { type: "configure"; settings: RoomSettings }
  | { type: "ping" };

export interface RoomSummary extends RoomSettings {
  code: string;
  locked: boolean;
  players: Member[];
  network_url?: string;
}

export interface Replays {
  image: BoardImage;
  /** Each move is "MILLISECONDS DEED COLUMN ROW;". */
  racers: { seat: number; moves: string }[];
}
