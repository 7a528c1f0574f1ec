// Written from src/api by `npm run api-types`. Do not edit.

/** Column and row, from 0. */
export type Cell = readonly [col: number, row: number];

export interface RefusalJson {
  error: string;
  message: string;
  figures?: Record<string, number>;
}

export interface PlayCalls {
  bbbv: { request: NoRequest; answer: number | null };
  branch: { request: NoRequest; answer: null };
  cancel_first_click: { request: NoRequest; answer: null };
  deal: { request: DealRequest; answer: null };
  header: { request: NoRequest; answer: Header };
  kind: { request: GameOptions; answer: GameKind };
  load_game: { request: ReplayRequest; answer: null };
  nearest_unfinished: { request: UnfinishedRequest; answer: Cell | null };
  new_game: { request: NewGame; answer: null };
  position: { request: Rect; answer: Position };
  presets: { request: NoRequest; answer: Preset[] };
  ranking: { request: RankingRequest; answer: Rankability };
  read_link: { request: LinkQuery; answer: Link };
  retry: { request: RetryRequest; answer: null };
  save_game: { request: NoRequest; answer: Uint8Array<ArrayBuffer> };
  set_details: { request: Details; answer: null };
  set_layout: { request: LayoutRequest; answer: null };
  set_stand_in: { request: StandInChange; answer: null };
  spec: { request: NoRequest; answer: GameSpec };
  undo: { request: NoRequest; answer: boolean };
  write_link: { request: LinkInput; answer: string };
}

export interface GameCalls {
  make_move: { request: MoveToMake; answer: AfterMove };
  tiles: { request: NoRequest; answer: Uint8Array<ArrayBuffer> };
}

export interface StudyCalls {
  analyze: { request: AnalyzeRequest; answer: Odds };
  costly_clicks: { request: ReplayRequest; answer: CostlyClick[] | null };
  daily: { request: DailyRequest; answer: DailyBoard };
  daily_streak: { request: StreakRequest; answer: Streak };
  drill_standings: { request: StandingsRequest; answer: DrillStanding[] };
  evaluate: { request: EvaluateRequest; answer: Evaluation };
  explain_odds: { request: ExplainOddsRequest; answer: OddsAccount };
  export_file: { request: ExportRequest; answer: Uint8Array<ArrayBuffer> };
  fewest_clicks: { request: ReplayRequest; answer: Uint8Array<ArrayBuffer> };
  find_drills: { request: DrillsRequest; answer: Drill[] };
  find_puzzle: { request: FindPuzzleRequest; answer: Puzzle };
  generate: { request: GenerateRequest; answer: Generated };
  hint: { request: HintRequest; answer: Advice };
  import_file: { request: FileRequest; answer: ImportedFile };
  measure: { request: ReplayRequest; answer: Metrics };
  move: { request: MoveRequest; answer: ShownMove };
  pacer_game: { request: PacerRequest; answer: Uint8Array<ArrayBuffer> };
  ping: { request: NoRequest; answer: null };
  pose_puzzle: { request: PoseRequest; answer: Puzzle };
  puzzle_feedback: { request: FeedbackRequest; answer: Feedback };
  rating_history: { request: RatingRequest; answer: number[] };
  read_position: { request: PositionText; answer: FirstPosition };
  review: { request: ReviewRequest; answer: Review };
  search: { request: SearchRequest; answer: SearchedAdvice };
  seen_bbbv: { request: SeenRequest; answer: number };
  signature: { request: NoRequest; answer: StrategySignature };
  time_spent: { request: ReplayRequest; answer: TimeSpent };
  timeline: { request: ReplayRequest; answer: TimelineColumns };
  try_dealing: { request: GameSpecInput; answer: null };
  write_csv: { request: CsvRequest; answer: Uint8Array<ArrayBuffer> };
  write_position: { request: PositionInput; answer: Uint8Array<ArrayBuffer> };
  write_position_link: { request: PositionToLink; answer: string };
}

export interface RoomCalls {
  room_abandon: { request: NoRequest; answer: RoomChange };
  room_acknowledge: { request: RoomTaken; answer: RoomChange };
  room_act: { request: RoomAct; answer: RoomChange };
  room_confirm: { request: RoomMoves; answer: RoomChange };
  room_load: { request: RoomLoad; answer: RoomChange };
  room_owners: { request: Rect; answer: Uint8Array<ArrayBuffer> };
  room_pending: { request: NoRequest; answer: MatchMove[] };
  room_pointer: { request: RoomPointer; answer: RoomChange };
  room_release_buttons: { request: NoRequest; answer: RoomChange };
}

export interface PictureCalls {
  picture_fits: { request: PictureSize; answer: null };
  scan: { request: ScanRequest; answer: Scan };
}

export interface StandInCalls {
  stand_in: { request: StandInRequest; answer: string[] };
}

export interface DirectCalls {
  pointer: { parameters: [number, number, number, number]; answer: number };
  act: { parameters: [number, number, number, number]; answer: number };
  work: { parameters: [number]; answer: number };
  status: { parameters: []; answer: Record<keyof StatusNumbers, number> };
  tiles: { parameters: []; answer: number };
  take_changes: { parameters: []; answer: Record<keyof Rect, number> };
  pressed: { parameters: []; answer: Record<keyof Rect, number> };
  release_buttons: { parameters: [number]; answer: number };
  set_question_marks: { parameters: [number, number]; answer: number };
  set_device: { parameters: [number]; answer: number };
  seek: { parameters: [number]; answer: number };
  share_cleared: { parameters: []; answer: number };
  overview_invalidate: { parameters: [number, number, number, number]; answer: number };
  overview_up_to_date: { parameters: []; answer: number };
  overview_refresh_patch: { parameters: []; answer: Record<keyof Rect, number> };
  overview_width: { parameters: [number]; answer: number };
  overview_height: { parameters: [number]; answer: number };
  overview_blocks: { parameters: [number]; answer: number };
}

/** Each direct call's index and, if it answers with a struct, the fields in the order of their numbers. */
export const directCalls = {
  pointer: [0],
  act: [1],
  work: [2],
  status: [3, "phase", "mines_left", "opened_cells", "started_ms", "time_ms", "last_event_ms", "events", "events_played", "awaited_col", "awaited_row", "left", "right", "chord", "flagless", "full"],
  tiles: [4],
  take_changes: [5, "left", "top", "right", "bottom"],
  pressed: [6, "left", "top", "right", "bottom"],
  release_buttons: [7],
  set_question_marks: [8],
  set_device: [9],
  seek: [10],
  share_cleared: [11],
  overview_invalidate: [12],
  overview_up_to_date: [13],
  overview_refresh_patch: [14, "left", "top", "right", "bottom"],
  overview_width: [15],
  overview_height: [16],
  overview_blocks: [17],
} as const;

export const actionNames = [
  "dig",
  "flag",
] as const;
export type Action = (typeof actionNames)[number];

export interface Advice {
  status: HintStatus;
  grade?: Grade;
  topic?: Topic;
  steps: ProofStep[];
  flags_used: Cell[];
  wrong_flags: Cell[];
  conflict?: Cell[];
  guess?: HintGuess;
}

export interface AfterMove {
  phase: Phase;
  mines_left: number;
}

export interface AidChanges {
  hint?: boolean;
  undo?: boolean;
  pause?: boolean;
  retry?: boolean;
}

export interface Aids {
  hint: boolean;
  undo: boolean;
  pause: boolean;
  retry: boolean;
}

export interface AidsInput {
  hint?: boolean;
  undo?: boolean;
  pause?: boolean;
  retry?: boolean;
}

export interface AnalyzeRequest {
  position: PositionInput;
  corner?: Cell;
  steps?: number;
}

export interface Attempt {
  rating: number;
  solved: boolean;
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

export const chordStyleNames = [
  "none",
  "left-click",
  "double-click",
] as const;
export type ChordStyle = (typeof chordStyleNames)[number];

export interface Click {
  kind: ClickKind;
  cell?: Cell;
}

export interface ClickCounts {
  left: number;
  right: number;
  double: number;
  total: number;
}

export const clickKindNames = [
  "left",
  "right",
  "chord",
] as const;
export type ClickKind = (typeof clickKindNames)[number];

export const contentNames = [
  "replay",
  "board",
  "position",
] as const;
export type Content = (typeof contentNames)[number];

export interface Controls {
  question_marks: boolean;
  chord: ChordStyle;
}

export interface ControlsInput {
  question_marks?: boolean;
  chord?: ChordStyle;
}

export interface CostlyClick {
  event: number;
  time_ms: number;
  click: Click;
  changed_board: boolean;
  cost: number;
  instead: Click[];
}

export interface CsvRequest {
  rows: Uint8Array | string;
}

export interface DailyBoard {
  width: number;
  height: number;
  mines: number;
  seed: string;
  first: Cell;
  grade: Grade;
  layout: string[];
}

export interface DailyRequest {
  date: string;
}

export interface DealRequest {
  seed: string;
  first: Cell;
  time_ms: number;
}

export interface Dealing {
  spec: GameSpecInput;
  seed: string;
}

export const deedNames = [
  "open",
  "chord",
  "flag",
  "unflag",
] as const;
export type Deed = (typeof deedNames)[number];

export interface Details {
  player?: string;
  program?: string;
  played_at_ms?: number;
  aids?: AidChanges;
}

export const deviceNames = [
  "mouse",
  "touch",
  "keyboard",
] as const;
export type Device = (typeof deviceNames)[number];

export const difficultyNames = [
  "easy",
  "medium",
  "hard",
  "tough",
  "fierce",
  "brutal",
] as const;
export type Difficulty = (typeof difficultyNames)[number];

export interface DifficultyStep {
  name: Difficulty;
  grade?: Grade;
  stalls?: number;
  possible: boolean;
}

export interface Drill {
  event: number;
  mistake: Mistake;
  fatal: boolean;
  cost_ms: number;
  topic: Topic;
  proof_size: number;
  mines: number;
  rows: string[];
  goal: Goal;
  target: Cell;
}

export interface DrillHistory {
  proof_size: number;
  tries: DrillTry[];
}

export interface DrillStanding {
  stage: number;
  due_ms?: number;
}

export interface DrillTry {
  at_ms: number;
  duration_ms: number;
  solved: boolean;
}

export interface DrillsRequest {
  replay: Uint8Array | string;
  guesses?: boolean;
}

export const effortNames = [
  "fast",
  "strong",
] as const;
export type Effort = (typeof effortNames)[number];

export interface EvaluateRequest {
  position: PositionInput;
  corner?: Cell;
  depth?: number;
  cells?: Cell[];
  all?: boolean;
  start?: Start;
}

export interface Evaluation {
  status: EvaluationStatus;
  win: number | null;
  exact: boolean;
  interval?: number[];
  estimated: boolean;
  final: boolean;
  depth: number;
  rollouts: number;
  moves: WeighedMove[];
}

export const evaluationStatusNames = [
  "guess",
  "safe",
  "won",
  "impossible",
  "unknown",
] as const;
export type EvaluationStatus = (typeof evaluationStatusNames)[number];

export const eventKindNames = [
  "mv",
  "lc",
  "lr",
  "rc",
  "rr",
  "mc",
  "mr",
  "sc",
  "mt",
  "pf",
  "cc",
  "l",
  "r",
  "m",
] as const;
export type EventKind = (typeof eventKindNames)[number];

export interface ExplainOddsRequest {
  position: PositionInput;
  corner?: Cell;
  cell: Cell;
}

export interface ExportRequest {
  replay: Uint8Array | string;
  format: Format;
  player?: string;
  trail?: boolean;
}

export const fateNames = [
  "unruled",
  "forgiven",
  "punished",
] as const;
export type Fate = (typeof fateNames)[number];

export interface Feedback {
  proof: ProofStep[];
  topic?: Topic;
  risk?: number;
  counterexample: Cell[];
  opens: Cell[];
}

export interface FeedbackRequest {
  puzzle: PoseRequest;
  chosen: Cell;
}

export interface FileRequest {
  file: Uint8Array | string;
  name?: string;
}

export interface FindPuzzleRequest {
  seed: string;
  difficulty?: number;
  rating?: number;
  topic?: Topic;
  best_guess?: boolean;
}

export interface FirstPosition {
  width: number;
  height: number;
  mines: number | null;
  cells_beyond: number;
  max_number?: number;
  cascade?: boolean;
  cut?: Side[];
  doubtful?: Cell[];
  surely_open?: Cell[];
  tiles: Uint8Array<ArrayBuffer>;
  notation: Notation;
  source: Content;
  others: number;
  hide_answer?: boolean;
}

export interface FirstTry {
  date: string;
  won: boolean;
  begun: LocalTime;
}

export interface ForgivenGuess {
  event: number;
  cell: Cell;
}

export const formatNames = [
  "sapper",
  "avf",
  "rmv",
  "mvf",
  "evf",
  "rawvf",
  "mbf",
  "mine",
  "mines-id",
  "board-link",
  "layout",
] as const;
export type Format = (typeof formatNames)[number];

export interface GameKind {
  spec: GameSpec;
  preset?: string;
  most_mines: number;
  most_stalls: number;
  needs_trial: boolean;
  no_guess_refusal?: RefusalJson;
  guesses_refusal?: RefusalJson;
  difficulty_refusal?: RefusalJson;
  practice_refusal?: RefusalJson;
  difficulties: DifficultyStep[];
  difficulty?: Difficulty;
}

export interface GameOptions {
  level?: string;
  board?: string;
  width?: number;
  height?: number;
  mines?: number;
  start?: Start;
  flag_all?: boolean;
  cascade?: boolean;
  max_number?: number;
  guesses?: GuessRule;
  auto_flag?: boolean;
  auto_chord?: boolean;
  no_guess?: boolean;
  grade?: Grade;
  stalls?: number;
  practice?: Practice;
  first?: Cell;
  any_first?: boolean;
  wishes?: boolean;
}

export const gameResultNames = [
  "won",
  "lost",
  "unfinished",
] as const;
export type GameResult = (typeof gameResultNames)[number];

export interface GameSpec {
  width: number;
  height: number;
  mines: number;
  rules: Rules;
  no_guess: boolean;
  grade?: Grade;
  stalls?: number;
  practice?: Practice;
}

export interface GameSpecInput {
  width: number;
  height: number;
  mines: number;
  rules?: RulesInput;
  no_guess?: boolean;
  grade?: Grade;
  stalls?: number;
  practice?: Practice;
}

export interface GenerateRequest {
  spec: GameSpecInput;
  seed: string;
  first: Cell;
}

export interface Generated {
  rows: Uint8Array<ArrayBuffer>;
  origin: Origin;
  bbbv: number;
  method?: Method;
  grade?: Grade;
  stalls?: number;
}

export const goalNames = [
  "safe",
  "mine",
  "coin-flip",
  "safest",
  "chord",
  "best",
] as const;
export type Goal = (typeof goalNames)[number];

export const gradeNames = [
  "basic",
  "pair",
  "chain",
  "count",
] as const;
export type Grade = (typeof gradeNames)[number];

export interface GradeCounts {
  best: number;
  good: number;
  inaccurate: number;
  mistake: number;
}

export const guessGradeNames = [
  "best",
  "good",
  "inaccurate",
  "mistake",
] as const;
export type GuessGrade = (typeof guessGradeNames)[number];

export const guessRuleNames = [
  "classic",
  "forgiving",
  "strict",
  "fair",
] as const;
export type GuessRule = (typeof guessRuleNames)[number];

export interface Header {
  width: number;
  height: number;
  mines: number;
  rules: Rules;
  controls: Controls;
  aids: Aids;
  cell_px: number;
  device: Device;
  program: string;
  player?: string;
  player_bytes?: number[];
  mode?: string;
  origin?: Origin;
  played_at_ms?: number;
  stated_time_ms?: number;
  forgiven?: ForgivenGuess[];
  punished?: boolean;
}

export interface Hesitation {
  event: number;
  start_ms: number;
  duration_ms: number;
  cell: Cell;
  hint?: Hint;
  noticeable: boolean;
}

export interface Hint {
  status: HintStatus;
  grade?: Grade;
  topic?: Topic;
  steps: ProofStep[];
  flags_used: Cell[];
  wrong_flags: Cell[];
  conflict?: Cell[];
}

export interface HintGuess {
  cell: Cell;
  probability: number;
}

export interface HintRequest {
  position: PositionInput;
  corner?: Cell;
  near?: Cell;
}

export const hintStatusNames = [
  "safe",
  "guess",
  "unknown",
  "finished",
  "impossible",
] as const;
export type HintStatus = (typeof hintStatusNames)[number];

export interface Imported {
  format: Format;
  kind: Content;
  replay: Uint8Array<ArrayBuffer>;
  header: Header;
  mode: string;
  start_col_row?: Cell;
  width: number;
  height: number;
  mines: number;
  result: GameResult;
  won: boolean;
  time_ms: number;
  first_to_last_release_ms?: number;
  bbbv: number;
  solved_bbbv: number;
  left: number;
  right: number;
  double: number;
  clicks: number;
  left_eff: number;
  right_eff: number;
  double_eff: number;
  clicks_eff: number;
  flagless: boolean;
  path: number;
  bbbv_s: number | null;
  ioe: number | null;
  corr: number | null;
  thrp: number | null;
  estimated_time_ms: number | null;
  qg: number | null;
  rqp: number | null;
  stnb: number | null;
  openings: number;
  islands: number;
  zini: number | null;
  hzini: number | null;
  left_out: string[];
  fingerprint: string;
}

export interface ImportedFile {
  game?: Imported;
  position?: Position;
}

export interface InteriorShare {
  cells: number;
  mines: number;
}

export interface LayoutCount {
  mined: number;
  layouts: number;
  whole_board: boolean;
}

export interface LayoutRequest {
  rows: Uint8Array | string;
  origin?: Origin;
  time_ms: number;
}

export const levelNames = [
  "beginner",
  "beginner8",
  "intermediate",
  "expert",
] as const;
export type Level = (typeof levelNames)[number];

export interface Link {
  spec: GameSpec;
  first?: Cell;
  seed?: string;
  rows?: string[];
}

export interface LinkInput {
  spec: GameSpecInput;
  first?: Cell;
  seed?: string;
  rows?: string[];
}

export interface LinkParameter {
  name: string;
  value: string;
}

export interface LinkQuery {
  parameters: LinkParameter[];
  layout?: string;
}

export interface LocalTime {
  at_ms: number;
  minutes_east: number;
}

export interface MatchMove {
  number: number;
  deed: Deed;
  cell: Cell;
}

export const methodNames = [
  "uniform",
  "repaired",
] as const;
export type Method = (typeof methodNames)[number];

export interface Metrics {
  width: number;
  height: number;
  mines: number;
  result: GameResult;
  won: boolean;
  time_ms: number;
  first_to_last_release_ms?: number;
  bbbv: number;
  solved_bbbv: number;
  left: number;
  right: number;
  double: number;
  clicks: number;
  left_eff: number;
  right_eff: number;
  double_eff: number;
  clicks_eff: number;
  flagless: boolean;
  path: number;
  bbbv_s: number | null;
  ioe: number | null;
  corr: number | null;
  thrp: number | null;
  estimated_time_ms: number | null;
  qg: number | null;
  rqp: number | null;
  stnb: number | null;
  openings: number;
  islands: number;
  zini: number | null;
  hzini: number | null;
  left_out: string[];
  fingerprint: string;
}

export const mistakeNames = [
  "blunder",
  "needless-guess",
  "hesitation",
  "costly-guess",
] as const;
export type Mistake = (typeof mistakeNames)[number];

export const moveReasonNames = [
  "safe",
  "mine",
  "fifty-fifty",
  "safe-or-fifty-fifty",
  "one-number",
  "safest",
  "more-progress",
  "better-later",
  "needless",
  "as-good",
  "riskier",
  "less-progress",
  "worse-later",
] as const;
export type MoveReason = (typeof moveReasonNames)[number];

export interface MoveRequest {
  position: PositionInput;
  corner?: Cell;
  effort?: Effort;
  start?: Start;
}

export interface MoveToMake {
  cell?: Cell;
  flag?: boolean;
  time_ms?: number;
  dealing?: Dealing;
}

export interface NewGame {
  width: number;
  height: number;
  mines: number;
  rules?: RulesInput;
  no_guess?: boolean;
  grade?: Grade;
  stalls?: number;
  practice?: Practice;
  controls?: ControlsInput;
  player?: string;
  program?: string;
  played_at_ms?: number;
  aids?: AidChanges;
}

export interface NoRequest {
}

export interface Notation {
  zero: string;
  covered: string;
  mine: string;
  labels: boolean;
  lone_count: boolean;
}

export const obstacleNames = [
  "level",
  "known-board",
  "assisted",
  "comforts",
  "practice",
  "rules",
  "grade",
  "start",
] as const;
export type Obstacle = (typeof obstacleNames)[number];

export interface Odds {
  status: OddsStatus;
  probabilities: Float64Array<ArrayBuffer>;
  safe: Cell[];
  mined: Cell[];
  conflict: Cell[];
  estimated?: boolean;
}

export interface OddsAccount {
  risk: number | null;
  count?: LayoutCount;
  cells: Cell[];
  layouts: PartLayout[];
  interior?: InteriorShare;
}

export const oddsStatusNames = [
  "exact",
  "partial",
  "impossible",
] as const;
export type OddsStatus = (typeof oddsStatusNames)[number];

export interface Origin {
  seed: string;
  first: Cell;
  no_guess: boolean;
  grade?: Grade;
  stalls?: number;
  practice?: Practice;
}

export interface PacerRequest {
  spec: GameSpecInput;
  seed: string;
  pace_ms: number;
}

export interface PartLayout {
  mines: Cell[];
  chance: number;
}

export const patternNames = [
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
] as const;
export type Pattern = (typeof patternNames)[number];

export const phaseNames = [
  "ready",
  "playing",
  "won",
  "lost",
] as const;
export type Phase = (typeof phaseNames)[number];

export interface PictureSize {
  width: number;
  height: number;
}

export interface PoseRequest {
  mines: number;
  rows: string[];
  goal?: Goal;
  target?: Cell;
  orientation?: number;
}

export interface Position {
  width: number;
  height: number;
  mines: number | null;
  cells_beyond: number;
  max_number?: number;
  cascade?: boolean;
  cut?: Side[];
  doubtful?: Cell[];
  surely_open?: Cell[];
  tiles: Uint8Array<ArrayBuffer>;
}

export interface PositionInput {
  width: number;
  height: number;
  mines: number | null;
  cells_beyond?: number;
  max_number?: number;
  cascade?: boolean;
  cut?: Side[];
  doubtful?: Cell[];
  surely_open?: Cell[];
  tiles: Uint8Array | string;
}

export interface PositionText {
  text: Uint8Array | string;
  mines?: number;
  cut?: Side[];
}

export interface PositionToLink {
  width: number;
  height: number;
  mines: number | null;
  cells_beyond?: number;
  max_number?: number;
  cascade?: boolean;
  cut?: Side[];
  doubtful?: Cell[];
  surely_open?: Cell[];
  tiles: Uint8Array | string;
  hide_answer?: boolean;
}

export interface Practice {
  min_bbbv?: number;
  max_bbbv?: number;
  efficiency?: number;
}

export interface Preset {
  name: string;
  width: number;
  height: number;
  mines: number;
  rules: Rules;
}

export interface ProofClue {
  cell: Cell;
  number: number;
  need: number;
}

export interface ProofLine {
  reason: Reason;
  depth: number;
  clues: ProofClue[];
  cells: Cell[];
  safe: Cell[];
  mined: Cell[];
  mines: number;
  left: number;
  text: string;
}

export interface ProofStep {
  grade: Grade;
  pattern?: Pattern;
  clues: Cell[];
  given: Cell[];
  safe: Cell[];
  mined: Cell[];
  lines: ProofLine[];
  text: string;
}

export interface Puzzle {
  mines: number;
  rows: string[];
  goal: Goal;
  answers: Cell[];
  target?: Cell;
  easier: Cell[];
  choices: WeighedMove[];
  proof: ProofStep[];
  topic: Topic;
  difficulty: number;
  rating: number;
  quick_ms: number;
}

export interface Rankability {
  level?: Level;
  mode: RankedMode;
  obstacle?: Obstacle;
}

export const rankedModeNames = [
  "classic",
  "no-guess",
  "opening",
] as const;
export type RankedMode = (typeof rankedModeNames)[number];

export interface RankingRequest {
  spec: GameSpecInput;
  aids: AidsInput;
}

export interface RatingRequest {
  attempts: Attempt[];
}

export const reasonNames = [
  "full",
  "crowded",
  "all-found",
  "subset",
  "overlap",
  "overlap-rest",
  "suppose-mine",
  "suppose-safe",
  "too-many",
  "too-few",
  "clash",
  "so-safe",
  "so-mine",
  "at-least",
  "at-most",
  "count-full",
  "count-over",
  "count-short",
  "every-case",
] as const;
export type Reason = (typeof reasonNames)[number];

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface ReplayRequest {
  replay: Uint8Array | string;
}

export interface RetryRequest {
  controls?: ControlsInput;
  auto_flag?: boolean;
  auto_chord?: boolean;
}

export interface Review {
  moves: ReviewedMove[];
  hesitations: Hesitation[];
  verdicts: VerdictCounts;
  grades: GradeCounts;
  given_away: number | null;
  fortune: number | null;
  luck: number | null;
  wasted: ClickCounts;
  left_out: string[];
}

export interface ReviewRequest {
  replay: Uint8Array | string;
  grade?: boolean;
  depth?: number;
}

export interface ReviewedMove {
  event: number;
  time_ms: number;
  cell: Cell;
  kind: string;
  verdict: Verdict;
  probability: number | null;
  best_probability?: number;
  solved_bbbv: number;
  fate?: Fate;
  chance?: number;
  win?: number;
  best_cell?: Cell;
  best_win?: number;
  cost?: number;
  cost_interval?: number[];
  exact?: boolean;
  grade?: GuessGrade;
  reason?: MoveReason;
  progress?: number;
  best_risk?: number;
  best_reason?: MoveReason;
  best_progress?: number;
}

export interface RoomAct {
  action: Action;
  cell: Cell;
}

export interface RoomChange {
  changed: Rect;
  pressed: Rect;
  mistakes: number;
  moves: MatchMove[];
  awaited: Cell[];
}

export interface RoomLoad {
  image: BoardImage;
  seat: number;
  taken: number;
  chord: ChordStyle;
  unsent?: MatchMove[];
}

export interface RoomMoves {
  moves: SeatedMove[];
}

export interface RoomPointer {
  kind: EventKind;
  cell: Cell;
  time_ms: number;
}

export interface RoomTaken {
  taken: number;
}

export interface Rules {
  start: Start;
  flag_all: boolean;
  cascade: boolean;
  max_number: number;
  guesses?: GuessRule;
  auto_flag?: boolean;
  auto_chord?: boolean;
}

export interface RulesInput {
  start?: Start;
  flag_all?: boolean;
  cascade?: boolean;
  max_number?: number;
  guesses?: GuessRule;
  auto_flag?: boolean;
  auto_chord?: boolean;
}

export interface Scan {
  width: number;
  height: number;
  rows: string[];
  mines: number | null;
  usual_mines: number | null;
  cut: Side[];
  cropped: boolean;
  doubtful: Cell[];
  surely_open: Cell[];
  lost: boolean;
  pixels: Rect;
  looks: number[];
}

export interface ScanRequest {
  width: number;
  height: number;
  rgba: Uint8Array | string;
}

export interface SearchRequest {
  position: PositionInput;
  corner?: Cell;
  near?: Cell;
  opened_cells: number;
}

export interface SearchedAdvice {
  advice: Advice;
  window: Rect;
  everywhere: boolean;
}

export interface SeatedMove {
  seat: number;
  number: number;
  deed: Deed;
  cell: Cell;
}

export interface SeenRequest {
  position: PositionInput;
}

export interface ShownMove {
  open: Cell[];
  flag: Cell[];
  guess: boolean;
  risk: number | null;
}

export const sideNames = [
  "left",
  "right",
  "top",
  "bottom",
] as const;
export type Side = (typeof sideNames)[number];

export interface StandInChange {
  rows: Uint8Array | string;
  known: Uint8Array | string;
  time_ms?: number;
}

export interface StandInRequest {
  known: string[];
  mines: number;
  seed: string;
}

export interface StandingsRequest {
  drills: DrillHistory[];
  now_ms: number;
}

export const startNames = [
  "safe",
  "opening",
  "any",
] as const;
export type Start = (typeof startNames)[number];

export interface StatusNumbers {
  phase: Phase;
  mines_left: number;
  opened_cells: number;
  started_ms: number;
  time_ms: number;
  last_event_ms: number;
  events: number;
  events_played: number;
  awaited_col: number;
  awaited_row: number;
  left: number;
  right: number;
  chord: number;
  flagless: boolean;
  full: boolean;
}

export interface StrategySignature {
  games: number;
  wins: number;
  signature: string;
}

export interface Streak {
  current: number;
  best: number;
  missed?: string;
  first?: string;
  last?: string;
}

export interface StreakRequest {
  results: FirstTry[];
  now: LocalTime;
}

export interface TimeSpent {
  opening: number;
  flagging: number;
  wasted: number;
  basic: number;
  pair: number;
  harder: number;
  guess: number;
}

export interface TimelineColumns {
  time_ms: Float64Array<ArrayBuffer>;
  x: Float64Array<ArrayBuffer>;
  y: Float64Array<ArrayBuffer>;
  solved_bbbv: Float64Array<ArrayBuffer>;
  effective_clicks: Float64Array<ArrayBuffer>;
  changed_board: Float64Array<ArrayBuffer>;
  button_held: Float64Array<ArrayBuffer>;
}

export const topicNames = [
  "basic",
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "reduction",
  "hole",
  "corner",
  "pair",
  "chain",
  "count",
  "50-50",
  "guess",
  "clicks",
] as const;
export type Topic = (typeof topicNames)[number];

export interface UnfinishedRequest {
  from: Cell;
  skipped: Rect[];
}

export const verdictNames = [
  "proven",
  "forced-guess",
  "needless-guess",
  "blunder",
  "unknown",
] as const;
export type Verdict = (typeof verdictNames)[number];

export interface VerdictCounts {
  proven: number;
  "forced-guess": number;
  "needless-guess": number;
  blunder: number;
  unknown: number;
}

export interface WeighedMove {
  cell: Cell;
  risk: number;
  win: number;
  interval?: number[];
  cost: number;
  cost_interval?: number[];
  grade: GuessGrade;
  progress: number;
  reason: MoveReason;
  text: string;
}
