// A part of the page has a file of words in each language's folder. English comes with the part's code, and sets
// the shape that the others must have; another language is fetched only for the parts that are in use.

import { onChange } from "../storage/on-change";
import { settings } from "../storage/settings";
import { chosenLanguage, type Language, language } from "./language";

const files = import.meta.glob<unknown>(["./*/*.ts", "!./en/*"], { import: "default" });
const partsInUse = new Set<string>();
const fetched = new Map<string, unknown>();

const fileOf = (tongue: Language, part: string): string => `./${tongue}/${part}.ts`;

/** Returns the function that gives the part's words in the language in force. A text with blanks is a function. */
export function messages<T>(part: string, english: T): () => T {
  partsInUse.add(part);
  return () => (fetched.get(fileOf(language.value, part)) as T | undefined) ?? english;
}

/** Fetches the words of all the code that has been loaded. A part whose words cannot be had stays in English. */
export async function fetchWords(tongue = chosenLanguage()): Promise<void> {
  const wanted = [...partsInUse].map((part) => fileOf(tongue, part)).filter((file) => !fetched.has(file));
  await Promise.allSettled(wanted.map(async (file) => fetched.set(file, await files[file]?.())));
}

onChange(settings, async () => {
  const tongue = chosenLanguage();
  await fetchWords(tongue);
  if (tongue === chosenLanguage()) language.value = tongue;
});
