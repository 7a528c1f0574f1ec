import { useCallback } from "preact/hooks";
import type { Streak } from "../../engine/types";
import { localTime } from "../../game/clock";
import { useAnswer } from "../../ui/use-answer";
import { dailyStreak } from "../calls";
import type { FactOf } from "../facts";
import { useFacts } from "../journal";

/** Undefined while it is being worked out. */
export function useStreak(today: string): Streak | undefined {
  const results = useFacts("daily");
  const ask = useCallback(async () => results && dailyStreak(results, localTime()), [results?.length, today]);
  const { value, pending } = useAnswer(ask);
  return pending ? undefined : value;
}

/** The length of the present streak if this result is a part of it, and otherwise 0. */
export const daysWith = ({ id, won }: FactOf<"daily">, streak: Streak | undefined): number =>
  won && streak?.first && streak.last && streak.first <= id && id <= streak.last ? streak.current : 0;
