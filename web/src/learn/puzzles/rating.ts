import { useCallback } from "preact/hooks";
import { useAnswer } from "../../ui/use-answer";
import { ratingHistory } from "../calls";
import { useFacts } from "../journal";

/** The player's rating before the first puzzle and after each; undefined until it is known. */
export function useRatings(): number[] | undefined {
  const attempts = useFacts("puzzle");
  return useAnswer(useCallback(async () => attempts && ratingHistory(attempts), [attempts?.length])).value;
}
