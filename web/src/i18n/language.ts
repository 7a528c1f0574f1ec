import { signal } from "@preact/signals";
import { type Language, settings } from "../storage/settings";

export type { Language };

/** The first of the browser's languages that Sapper speaks. */
export function chooseLanguage(tags: readonly string[]): Language {
  const tag = tags.find((candidate) => /^(en|zh|yue)\b/i.test(candidate));
  if (!tag || /^en/i.test(tag)) return "en";
  if (/-hans\b/i.test(tag)) return "zh-Hans";
  return /^yue|-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

export function chosenLanguage(): Language {
  const chosen = settings.value.language;
  return chosen === "auto" ? chooseLanguage(globalThis.navigator?.languages ?? []) : chosen;
}

/** It follows the choice once the words have come, and the whole page is drawn again. Also a locale for `Intl`. */
export const language = signal(chosenLanguage());
