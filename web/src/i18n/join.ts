// Texts that the page puts together. No message in the catalogues carries a space for its neighbour.

import { language } from "./language";

/** Japanese and Chinese punctuation is as wide as a character, and has its space built in. */
const hasWidePunctuation = (): boolean => /^(ja|zh)/.test(language.value);

/** What follows a sentence or a colon. For markup; plain sentences go through `joinSentences`. */
export const gap = (): string => (hasWidePunctuation() ? "" : " ");

/** Whatever is no text is left out, so that `condition && sentence` can be listed. */
export const joinSentences = (sentences: readonly unknown[]): string =>
  sentences.filter((sentence) => sentence && typeof sentence === "string").join(gap());

/** "Time: 12". */
export const labelled = (label: string, value: string | number): string =>
  `${label}${hasWidePunctuation() ? "：" : ": "}${value}`;
