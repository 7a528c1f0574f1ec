import { language } from "./language";

interface Tables<T> {
  en: T;
  "zh-Hans": NoInfer<T>;
  "zh-Hant": NoInfer<T>;
}

/**
 * Returns the function that gives the table of the language in force. The English table sets the shape, so a
 * missing translation is a type error. A text with blanks is a function.
 */
export function messages<T>(tables: Tables<T>): () => T {
  return () => tables[language.get()];
}
