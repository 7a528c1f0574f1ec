import { language } from "../i18n/language";

export const formatDay = (atMs: number): string =>
  new Date(atMs).toLocaleDateString(language.value, { month: "long", day: "numeric" });

/** "in 10 minutes", "in 5 hours" or "in 3 days". */
export function formatWait(waitMs: number): string {
  const relative = new Intl.RelativeTimeFormat(language.value);
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  if (minutes < 90) return relative.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 36 ? relative.format(hours, "hour") : relative.format(Math.round(hours / 24), "day");
}
