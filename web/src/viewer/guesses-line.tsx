import { useCallback } from "preact/hooks";
import { words as guessWords } from "#words/guesses";
import { isLarge } from "../board/fit";
import { joinSentences } from "../i18n/join";
import { grade } from "../replay/calls";
import type { FinishedGame } from "../replay/finished";
import { formatPoints } from "../replay/labels";
import { useAnswer } from "../ui/use-answer";

/** For the result card: whether skill or luck decided the game. Nothing if there was no guess to choose. */
export default function GuessesLine({ game }: { game: FinishedGame }) {
  const text = guessWords();
  const { value } = useAnswer(
    useCallback(async (signal) => (isLarge(game.header) ? null : grade(game.replay, signal)), [game]),
  );
  const last = value?.moves.at(-1);
  const guesses = value?.moves.filter(({ grade, fate = "unruled" }) => grade && fate === "unruled") ?? [];
  // A blunder has nothing to do with luck, and the card's headline names it.
  if (guesses.length === 0 || last?.verdict === "blunder") return null;
  const fatal = game.status.phase === "lost" && last?.verdict === "forced-guess" && last.grade;
  const costly = guesses.some((move) => move.grade !== "best");
  return (
    <p class="muted" role="status">
      {joinSentences([
        fatal && text.fatal[fatal],
        costly
          ? text.youGaveAway({ points: formatPoints(value?.given_away ?? 0) })
          : !fatal && text.gaveNothing,
      ])}
    </p>
  );
}
