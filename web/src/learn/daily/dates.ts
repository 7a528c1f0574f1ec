// A date is "YYYY-MM-DD", in no time zone. Such texts sort as their days do.

import { useEffect, useState } from "preact/hooks";
import { localTime } from "../../game/clock";
import { language } from "../../i18n/language";

const dayMs = 86_400_000;

const dateAt = (utcMs: number): string => new Date(utcMs).toISOString().slice(0, 10);

export const isDate = (text: unknown): text is string =>
  typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && dateAt(Date.parse(text) || 0) === text;

export const today = (): string => dateAt(Date.now() + localTime().minutes_east * 60_000);

export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * dayMs);

/** From 0, on Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(language.value, { ...parts, timeZone: "UTC" });

/** Follows midnight, and changes of the clock or the time zone. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return date;
}
