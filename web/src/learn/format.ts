import { language } from "../i18n/language";

/** "2:05", in whole seconds. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const formatDay = (atMs: number): string =>
  new Date(atMs).toLocaleDateString(language.get(), { month: "long", day: "numeric" });

export const formatMoment = (atMs: number): string =>
  new Date(atMs).toLocaleString(language.get(), { weekday: "long", hour: "numeric", minute: "2-digit" });
