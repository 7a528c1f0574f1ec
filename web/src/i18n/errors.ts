import { EngineError } from "../engine/module";
import english from "./en/errors";
import { formatNumber } from "./format";
import { messages } from "./messages";

const words = messages("errors", english);

/** The figures and, of the names that the message quotes, the first and the rest. Names are never translated. */
function valuesOf({ figures, message }: EngineError): Record<string, string | undefined> {
  const [name, ...choices] = Array.from(message.matchAll(/"([^"]+)"/g), ([, quoted]) => quoted);
  const numbers = Object.entries(figures).map(([key, figure]) => [key, formatNumber(figure)]);
  return { name, choices: choices.join(", "), ...Object.fromEntries(numbers) };
}

/** A sentence for the player. */
export function describeError(error: unknown): string {
  if (error instanceof EngineError) {
    const text = words().sentences[error.code];
    const values = valuesOf(error);
    const blank = /\{(\w+)\}/g;
    if (text && [...text.matchAll(blank)].every(([, name = ""]) => values[name])) {
      return text.replace(blank, (_, name: string) => values[name] as string);
    }
  }
  return words().untranslated + (error instanceof Error ? error.message : String(error));
}
