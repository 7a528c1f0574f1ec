import { words } from "#words/challenge";
import { joinSentences } from "../../i18n/join";
import { language } from "../../i18n/language";
import type { RoomSettings } from "../../server/generated/protocol";

export const dayMs = 86_400_000;

const spell = (dateMs: number, timeStyle?: "short"): string =>
  new Date(dateMs).toLocaleString(language.value, { dateStyle: "medium", timeStyle });

export function describeClosing(
  { closes_at_ms = 0 }: RoomSettings,
  closed: boolean,
  keptUntilMs = 0,
): string {
  const [date, kept] = [spell(closes_at_ms, "short"), spell(keptUntilMs)];
  return closed
    ? words().closedAt({ date, kept })
    : joinSentences([words().closesAt({ date }), words().keptUntil({ kept })]);
}

/** As an input of the type `datetime-local` has it. */
export const localTimeOf = (dateMs: number): string =>
  new Date(dateMs - new Date(dateMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
