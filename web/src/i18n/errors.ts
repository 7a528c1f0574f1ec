import { EngineError } from "../engine/module";
import english from "./en/errors";
import { formatNumber } from "./format";
import { messages } from "./messages";

const words = messages("errors", english);

/** A sentence for the player. */
export function describeError(error: unknown): string {
  if (error instanceof EngineError) {
    const text = words().sentences[error.code];
    const blank = /\{(\w+)\}/g;
    if (text && [...text.matchAll(blank)].every(([, name = ""]) => name in error.figures)) {
      return text.replace(blank, (_, name: string) => formatNumber(error.figures[name] as number));
    }
  }
  return words().untranslated + (error instanceof Error ? error.message : String(error));
}
