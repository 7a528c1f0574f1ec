export type {
  Bytes,
  Hesitation,
  Imported,
  Metrics,
  Review,
  ReviewedMove as JudgedMove,
  Verdict,
} from "./types";
export { verdictNames as verdicts } from "./types";

export type BoardMeasure = "bbbv" | "openings" | "islands" | "zini" | "hzini";
export type GameMeasure =
  | "solved_bbbv"
  | "left"
  | "right"
  | "double"
  | "clicks"
  | "clicks_eff"
  | "path"
  | "bbbv_s"
  | "ioe"
  | "corr"
  | "thrp"
  | "estimated_time_ms"
  | "qg"
  | "rqp"
  | "stnb";
