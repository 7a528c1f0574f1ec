export type {
  Advice as Hint,
  Odds,
  ProofClue as Clue,
  ProofLine as Line,
  ProofStep as Step,
  Reason,
  ShownMove as Move,
} from "./types";
