import { useCallback } from "preact/hooks";
import type { Streak } from "../../engine/types";
import { useAnswer } from "../../ui/use-answer";
import { dailyStreak } from "../calls";
import { useFacts } from "../journal";
import { localTime } from "./dates";

export function useStreak(today: string): Streak | undefined {
  const results = useFacts("daily");
  const ask = useCallback(async () => results && dailyStreak(results, localTime()), [results?.length, today]);
  return useAnswer(ask).value;
}
