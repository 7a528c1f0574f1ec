import { EngineError, type Module } from "../../web/src/engine/module";
import type { GameSpec, Grade, GuessRule, PlayCalls, Start } from "../../web/src/engine/types";

/** A kind of game, and a board of it. These are the program's board options. */
export interface BoardOptions {
  /** "beginner", "intermediate", "expert" (the default), or another of the page's presets. */
  level?: string;
  /** Any other size, such as "30x16/99". */
  board?: string;
  start?: Start;
  no_guess?: boolean;
  /** Implies `no_guess`, as `stalls` does. */
  grade?: Grade;
  stalls?: number;
  guesses?: GuessRule;
  max_number?: number;
  /** 64 bits; random if left out. */
  seed?: number | bigint | string;
}

function presetOf(play: Module<PlayCalls>, level: string) {
  const presets = play.call("presets", {});
  const preset = presets.find(({ name }) => name === level);
  if (preset) return preset;
  throw new EngineError("bad-field", `"level" must be one of ${presets.map(({ name }) => name).join(", ")}.`);
}

export function specOf(play: Module<PlayCalls>, options: BoardOptions): GameSpec {
  const { level, board, start, guesses, grade, stalls } = options;
  if (level !== undefined && board !== undefined) {
    throw new EngineError("bad-field", 'Give "level" or "board", not both.');
  }
  const no_guess = Boolean(options.no_guess || grade || stalls);
  if (no_guess && start !== undefined && start !== "opening") {
    throw new EngineError("no-guess-start", 'A no-guess board starts with an opening: leave out "start".');
  }
  const base =
    board === undefined
      ? presetOf(play, level ?? "expert")
      : play.call("read_link", { parameters: [{ name: "board", value: board }] }).spec;
  const rules = { ...base.rules, start, guesses, max_number: options.max_number ?? base.rules.max_number };
  return play.call("check_spec", { ...base, rules, no_guess, grade, stalls }).spec;
}

export function seedOf({ seed }: BoardOptions): string {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new EngineError(
      "bad-seed",
      "A seed is a whole number. Give one beyond 2^53 as a string or a BigInt.",
    );
  }
  return String(seed ?? crypto.getRandomValues(new BigUint64Array(1))[0]);
}
