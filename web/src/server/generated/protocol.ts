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
  create_pairing: { request: PairingRequest; answer: Pairing };
  pair_device: { request: NewDevice; answer: NewPlayer };
  show_devices: { request: Record<string, never>; answer: DeviceList };
  sign_out_device: { request: { id: string }; answer: null };
  sign_out_others: { request: Record<string, never>; answer: null };
  report_visit: { request: DeviceVisit; answer: null };
  recover_device: { request: Record<string, never>; answer: Recovery };
  forget_cookie: { request: Record<string, never>; answer: null };
  add_records: { request: RecordList; answer: RecordReceipt };
  show_records: { request: RecordQuery; answer: RecordPage };
  find_records: { request: RecordIds; answer: RecordList };
  deal_game: { request: DealRequest; answer: DealtGame };
  guess_cell: { request: { id: string } & GuessRequest; answer: GuessAnswer };
  finish_game: { request: { id: string } & { file: string }; answer: Placing };
  show_replay: { request: { id: string }; answer: Uint8Array<ArrayBuffer> };
  show_table: { request: PageQuery; answer: TablePage };
  show_own_entry: { request: TableQuery; answer: OwnEntry };
  show_streaks: { request: SeriesPageQuery; answer: SeriesPage };
  show_own_streak: { request: SeriesTable; answer: OwnSeries };
  show_profile: { request: PlayerInfo; answer: Profile };
  enter_daily: { request: { date: string } & { file: string }; answer: DailyEntry };
  show_daily: { request: { date: string } & DailyQuery; answer: DailyStandings };
  show_daily_replay: { request: { date: string } & PlayerInfo; answer: Uint8Array<ArrayBuffer> };
  find_ghosts: { request: GhostQuery; answer: RankedGhosts };
  create_room: { request: RoomRequest; answer: NewRoom };
  show_room: { request: { code: string }; answer: RoomInfo };
  open_socket: { request: { code: string }; answer: null };
  show_results: { request: { code: string }; answer: Uint8Array<ArrayBuffer> };
  show_standings: { request: { code: string } & StandingsQuery; answer: ChallengeTables };
  show_replays: { request: { code: string } & RoundQuery; answer: RaceReplays };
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
  create_pairing: ["POST", "/api/v1/players/me/pairings", "json"],
  pair_device: ["POST", "/api/v1/devices", "json"],
  show_devices: ["GET", "/api/v1/players/me/devices", "json"],
  sign_out_device: ["DELETE", "/api/v1/players/me/devices/{id}", "nothing"],
  sign_out_others: ["DELETE", "/api/v1/players/me/devices", "nothing"],
  report_visit: ["POST", "/api/v1/recovery/cookie", "nothing"],
  recover_device: ["GET", "/api/v1/recovery/cookie", "json"],
  forget_cookie: ["DELETE", "/api/v1/recovery/cookie", "nothing"],
  add_records: ["POST", "/api/v1/players/me/records", "json"],
  show_records: ["GET", "/api/v1/players/me/records", "json"],
  find_records: ["POST", "/api/v1/players/me/records/lookup", "json"],
  deal_game: ["POST", "/api/v1/games", "json"],
  guess_cell: ["POST", "/api/v1/games/{id}/guesses", "json"],
  finish_game: ["POST", "/api/v1/games/{id}/result", "json"],
  show_replay: ["GET", "/api/v1/games/{id}/replay", "bytes"],
  show_table: ["GET", "/api/v1/leaderboard", "json"],
  show_own_entry: ["GET", "/api/v1/leaderboard/me", "json"],
  show_streaks: ["GET", "/api/v1/streaks", "json"],
  show_own_streak: ["GET", "/api/v1/streaks/me", "json"],
  show_profile: ["GET", "/api/v1/profile", "json"],
  enter_daily: ["POST", "/api/v1/daily/{date}/result", "json"],
  show_daily: ["GET", "/api/v1/daily/{date}", "json"],
  show_daily_replay: ["GET", "/api/v1/daily/{date}/replay", "bytes"],
  find_ghosts: ["GET", "/api/v1/ghosts", "json"],
  create_room: ["POST", "/api/v1/rooms", "json"],
  show_room: ["GET", "/api/v1/rooms/{code}", "json"],
  open_socket: ["GET", "/api/v1/rooms/{code}/socket", "nothing"],
  show_results: ["GET", "/api/v1/rooms/{code}/results.csv", "bytes"],
  show_standings: ["GET", "/api/v1/rooms/{code}/standings", "json"],
  show_replays: ["GET", "/api/v1/rooms/{code}/replays", "json"],
  show_qr_code: ["GET", "/api/v1/rooms/{code}/qr.svg", "bytes"],
} as const;

export type ClientMessage =
  | ({ type: "hello" } & Hello)
  | ({ type: "start" } & StartRound)
  | ({ type: "ping" } & Ping)
  | ({ type: "move" } & Move)
  | ({ type: "point" } & Point)
  | ({ type: "play" } & Play)
  | ({ type: "quit" } & Quit)
  | ({ type: "end" } & End)
  | ({ type: "remove" } & Remove)
  | ({ type: "lock" } & Lock)
  | ({ type: "configure" } & Configure)
  | ({ type: "begin" } & Begin)
  | ({ type: "resign" } & Resign)
  | ({ type: "amend" } & Amend);

export type ServerMessage =
  | ({ type: "welcome" } & Welcome)
  | ({ type: "update" } & Update)
  | ({ type: "board" } & RoundBoard)
  | ({ type: "refusal" } & RoomRefusal)
  | ({ type: "pong" } & Pong);

export interface About {
  leaderboard: boolean;
  clock_tolerance_ms: number;
  game_seconds: number;
  max_events: number;
  utc_offset_hours: number;
  sync: boolean;
  sync_megabytes: number;
  registration?: Registration;
  network_url?: string;
}

export interface Amend {
  closes_at_ms?: number;
  hide_standings?: boolean;
  invite?: string[];
}

export interface Begin {
  round: number;
}

export interface Board {
  width: number;
  height: number;
  mines: number;
}

export interface BoardImage {
  board: Board;
  lives: number;
  mines?: string;
  opened: string;
  marked: string;
  owners: string;
  exploded: Cell[];
  known?: string[];
}

export interface BroughtBoard {
  layout?: string[];
  first?: Cell;
  replay?: string;
  own?: boolean;
}

export interface ChallengeTables {
  joined: number;
  placed: number;
  standings?: Tally[];
  result?: RoundResult;
  members: MemberView[];
  ghosts?: GhostView[];
}

export const conditionNames = [
  "ok",
  "strained",
] as const;
export type Condition = (typeof conditionNames)[number];

export interface Configure {
  settings: RoomSettingsInput;
}

export interface Cursor {
  seat: number;
  cell: Cell;
}

export interface DailyEntry {
  rank: number;
  name: string;
  won: boolean;
  time_ms: number;
  paused: boolean;
}

export interface DailyQuery {
  limit?: number;
  time_ms?: number;
  lost?: boolean;
}

export interface DailyStandings {
  players: number;
  wins: number;
  median_ms?: number;
  entries: DailyEntry[];
  own?: DailyEntry;
  rank?: number;
  ahead?: DailyEntry;
}

export interface DealRequest {
  level: Level;
  mode?: RankedMode;
  first: Cell;
}

export interface DealtGame {
  id: string;
  known: string[];
  layout?: string[];
}

export const deedNames = [
  "open",
  "chord",
  "flag",
  "unflag",
] as const;
export type Deed = (typeof deedNames)[number];

export const deviceNames = [
  "mouse",
  "touch",
  "keyboard",
] as const;
export type Device = (typeof deviceNames)[number];

export interface DeviceList {
  devices: SignedInDevice[];
}

export interface DeviceVisit {
  label: string;
  cookie: boolean;
  secure: boolean;
  syncs: boolean;
}

export interface End {
  round: number;
}

export interface Entry {
  rank: number;
  name: string;
  game: string;
  level: Level;
  mode: RankedMode;
  time_ms: number;
  bbbv: number;
  clicks: number;
  flagless: boolean;
  device: Device;
  bbbv_s: number | null;
  efficiency: number | null;
  finished_at_ms: number;
}

export const fateNames = [
  "playing",
  "won",
  "lost",
  "stopped",
] as const;
export type Fate = (typeof fateNames)[number];

export interface GhostQuery {
  level: Level;
  mode?: RankedMode;
  pace_ms: number;
}

export interface GhostView {
  name: string;
  seat: number;
  fate: Fate;
  taken: number;
  cleared: number;
  mistakes: number;
  time_ms?: number;
  place?: number;
  points?: number;
  flags?: number;
  gave_up?: boolean;
  brought?: boolean;
  splits: number[];
}

export const gradeNames = [
  "basic",
  "pair",
  "chain",
  "count",
] as const;
export type Grade = (typeof gradeNames)[number];

export interface GuessAnswer {
  mine: boolean;
  asked_ms?: number;
  known: string[];
  layout?: string[];
}

export interface GuessRequest {
  cell: Cell;
}

export interface Health {
  status: Condition;
  troubles?: Trouble[];
}

export interface Hello {
  token?: string;
  name?: string;
  host_token?: string;
  watching?: boolean;
  pass?: string;
  player_token?: string;
  hidden_mines?: boolean;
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

export interface LivePart {
  seat: number;
  fate: Fate;
  taken: number;
  cleared: number;
  mistakes: number;
  time_ms?: number;
  place?: number;
  points?: number;
  flags?: number;
  gave_up?: boolean;
  brought?: boolean;
  merit: number;
}

export interface Lock {
  locked: boolean;
}

export interface MemberView {
  seat: number;
  name: string;
  host: boolean;
  rival: boolean;
  away: boolean;
  playing: boolean;
  removed?: boolean;
  left?: boolean;
  awaited_until_ms?: number;
  named?: boolean;
}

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

export interface Move {
  round: number;
  number: number;
  deed: Deed;
  cell: Cell;
  made_ms?: number;
}

export interface NewDevice {
  code: string;
  label?: string;
}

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
  "wrong-guesses",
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

export interface OwnSeries {
  entry: SeriesEntry | null;
}

export interface PageQuery {
  level: Level;
  mode?: RankedMode;
  period?: Period;
  order?: Order;
  flagless?: boolean;
  device?: Device;
  offset?: number;
  limit?: number;
}

export interface Pairing {
  code: string;
  seconds: number;
  qr_svg?: string;
}

export interface PairingRequest {
  page?: string;
}

export interface Part {
  seat: number;
  fate: Fate;
  taken: number;
  cleared: number;
  mistakes: number;
  time_ms?: number;
  place?: number;
  points?: number;
  flags?: number;
  gave_up?: boolean;
  brought?: boolean;
}

export const periodNames = [
  "all",
  "week",
  "today",
] as const;
export type Period = (typeof periodNames)[number];

export interface Ping {
}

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
  streak?: number;
}

export interface Play {
  playing: boolean;
}

export interface PlayerInfo {
  name: string;
}

export interface PlayerRecord {
  id: string;
  kind: string;
  data: string;
  replaces?: string[];
}

export interface Point {
  cell: Cell;
}

export interface Pong {
  now_ms: number;
}

export interface Profile {
  name: string;
  wins: number;
  bests: Entry[];
  recent: Win[];
  series: Series[];
}

export interface QrQuery {
  page: string;
}

export interface Quit {
}

export interface RaceReplays {
  round: number;
  image: BoardImage;
  racers: RacerMoves[];
}

export interface RacerMoves {
  seat: number;
  moves: string;
}

export interface RankedGhost {
  game: string;
  name: string;
  bbbv: number;
  pace_ms: number;
}

export interface RankedGhosts {
  ghosts: RankedGhost[];
}

export const rankedModeNames = [
  "classic",
  "no-guess",
  "opening",
] as const;
export type RankedMode = (typeof rankedModeNames)[number];

export interface RecordIds {
  ids: string[];
}

export interface RecordList {
  records: PlayerRecord[];
}

export interface RecordPage {
  records: PlayerRecord[];
  next: number;
  stamp: string;
}

export interface RecordQuery {
  after?: number;
  stamp?: string;
  brief?: string;
}

export interface RecordReceipt {
  added: number;
  bytes: number;
}

export interface RecoveredDevice {
  token: string;
  name: string;
  paired: boolean;
  syncs: boolean;
}

export interface Recovery {
  device: RecoveredDevice | null;
}

export const registrationNames = [
  "open",
  "invite",
  "closed",
] as const;
export type Registration = (typeof registrationNames)[number];

export interface Remove {
  seat: number;
}

export interface Resign {
  round: number;
}

export interface RoomInfo {
  code: string;
  level?: string;
  board: string;
  kind: RoomKind;
  mode: Mode;
  mine: MineCost;
  rounds: number;
  penalty_seconds: number;
  round_seconds: number;
  rival_pace: number;
  lives: number;
  grade?: Grade;
  stalls?: number;
  closes_at_ms?: number;
  hide_standings?: boolean;
  named_only?: boolean;
  invited?: string[];
  brought?: boolean;
  state: Stage;
  locked: boolean;
  players: MemberView[];
  kept_until_ms?: number;
  network_url?: string;
}

export const roomKindNames = [
  "race",
  "together",
  "challenge",
] as const;
export type RoomKind = (typeof roomKindNames)[number];

export interface RoomRefusal {
  error: string;
  message: string;
  fatal: boolean;
}

export interface RoomRequest {
  level?: string;
  board?: string;
  kind?: RoomKind;
  mode?: Mode;
  mine?: MineCost;
  rounds?: number;
  penalty_seconds?: number;
  round_seconds?: number;
  rival_pace?: number;
  lives?: number;
  grade?: Grade;
  stalls?: number;
  closes_at_ms?: number;
  hide_standings?: boolean;
  named_only?: boolean;
  invited?: string[];
  brought?: boolean;
  boards?: BroughtBoard[];
}

export interface RoomSettings {
  level?: string;
  board: string;
  kind: RoomKind;
  mode: Mode;
  mine: MineCost;
  rounds: number;
  penalty_seconds: number;
  round_seconds: number;
  rival_pace: number;
  lives: number;
  grade?: Grade;
  stalls?: number;
  closes_at_ms?: number;
  hide_standings?: boolean;
  named_only?: boolean;
  invited?: string[];
  brought?: boolean;
}

export interface RoomSettingsInput {
  level?: string;
  board?: string;
  kind?: RoomKind;
  mode?: Mode;
  mine?: MineCost;
  rounds?: number;
  penalty_seconds?: number;
  round_seconds?: number;
  rival_pace?: number;
  lives?: number;
  grade?: Grade;
  stalls?: number;
  closes_at_ms?: number;
  hide_standings?: boolean;
  named_only?: boolean;
  invited?: string[];
  brought?: boolean;
}

export interface RoomView {
  stage: Stage;
  locked: boolean;
  settings: RoomSettings;
  next_round: number;
  played: number;
  round?: RoundView;
  results?: RoundResult[];
  standings?: Tally[];
  kept_until_ms?: number;
  ghosts?: GhostView[];
}

export interface RoundBoard {
  round: number;
  image: BoardImage;
  taken: number[];
}

export interface RoundQuery {
  round: number;
  seat?: number;
}

export interface RoundResult {
  round: number;
  match: number;
  kind: RoomKind;
  board: string;
  cells: number;
  parts: Part[];
}

export interface RoundView {
  number: number;
  starts_ms: number;
  cells?: number;
}

export interface SeatedMove {
  seat: number;
  number: number;
  deed: Deed;
  cell: Cell;
}

export interface Series {
  name: string;
  level: Level;
  mode: RankedMode;
  games: number;
  streak: number;
  last_hundred: number;
}

export interface SeriesEntry {
  rank: number;
  name: string;
  level: Level;
  mode: RankedMode;
  games: number;
  streak: number;
  last_hundred: number;
}

export const seriesOrderNames = [
  "streak",
  "last_hundred",
] as const;
export type SeriesOrder = (typeof seriesOrderNames)[number];

export interface SeriesPage {
  total: number;
  offset: number;
  limit: number;
  entries: SeriesEntry[];
}

export interface SeriesPageQuery {
  level: Level;
  mode?: RankedMode;
  order?: SeriesOrder;
  offset?: number;
  limit?: number;
}

export interface SeriesTable {
  level: Level;
  mode?: RankedMode;
  order?: SeriesOrder;
}

export interface SignedInDevice {
  id: string;
  label: string;
  paired: boolean;
  seen_at_ms: number;
  current: boolean;
}

export const stageNames = [
  "waiting",
  "countdown",
  "playing",
  "finished",
] as const;
export type Stage = (typeof stageNames)[number];

export interface StandingsQuery {
  round?: number;
}

export interface StartRound {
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
  mode?: RankedMode;
  period?: Period;
  order?: Order;
  flagless?: boolean;
  device?: Device;
}

export interface Tally {
  seat: number;
  points: number;
  cleared: number;
  time_ms: number;
  place: number;
  played: number;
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

export interface Update {
  room?: RoomView;
  now_ms?: number;
  members?: MemberView[];
  stand_in?: number;
  parts?: LivePart[];
  moves?: SeatedMove[];
  cursors?: Cursor[];
  standings_changed?: boolean;
}

export interface Welcome {
  seat: number | null;
  host: boolean;
  pass?: string;
}

export interface Win {
  name: string;
  game: string;
  level: Level;
  mode: RankedMode;
  time_ms: number;
  bbbv: number;
  clicks: number;
  flagless: boolean;
  device: Device;
  bbbv_s: number | null;
  efficiency: number | null;
  finished_at_ms: number;
}
