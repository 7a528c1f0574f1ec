import { words as levelWords } from "#words/level";
import { joinSentences } from "../../i18n/join";
import { names } from "../../i18n/names";
import type { FinishedGame } from "../../replay/finished";

/** For the result card: what the guess rule did in this game. */
export default function Rulings({ game: { header } }: { game: FinishedGame }) {
  const { guesses = "classic" } = header.rules;
  if (guesses === "classic") return null;
  const text = levelWords();
  const count = header.forgiven?.length ?? 0;
  return (
    <p class="muted rulings">
      <span class="badge">{names().guessRules[guesses]}</span>{" "}
      {joinSentences([header.punished && text.punished, count > 0 && text.forgiven({ count })])}
    </p>
  );
}
