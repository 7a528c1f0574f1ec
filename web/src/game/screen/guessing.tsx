import { type GuessRule, guessRuleNames } from "../../engine/types";
import { levelWords } from "../../i18n/en/level";
import { describeError } from "../../i18n/errors";
import { difficultyName, names } from "../../i18n/names";
import { Segmented } from "../../ui/fields";
import {
  allowsNoGuess,
  difficultiesFor,
  difficultyOf,
  guessRuleRefusal,
  isNoGuess,
  type Level,
  withDifficulty,
} from "../level";
import { newGame } from "../new-game";
import type { Table } from "../table";

const [classic, ...guessRules] = guessRuleNames;

/** Why this board cannot be played as the player wishes, if it cannot. */
function objection(level: Level): string | null {
  if (level.noGuess) return allowsNoGuess(level) ? null : levelWords().notNoGuess;
  const refusal = guessRuleRefusal(level);
  return refusal && describeError(refusal);
}

/** The one place to choose how luck is dealt with: not at all, by the board, or by a guess rule. */
export function Guessing({ table }: { table: Table }) {
  const { level } = table.round.value;
  const text = levelWords();
  const choice = level.noGuess ? "no-guess" : level.guesses;
  const difficulty = difficultyOf(level);
  const problem = objection(level);
  return (
    <>
      <section class="stack">
        <h3>{text.guessingTitle}</h3>
        <Segmented<GuessRule | "no-guess">
          label={text.guessingTitle}
          value={choice}
          options={[
            [classic, names().guessRules[classic]],
            ["no-guess", names().noGuess],
            ...guessRules.map((rule) => [rule, names().guessRules[rule]] as const),
          ]}
          onChange={(chosen) =>
            newGame(
              table,
              chosen === "no-guess"
                ? { noGuess: true, guesses: classic }
                : { noGuess: false, guesses: chosen },
            )
          }
        />
        <p class="muted guessing-meaning" aria-live="polite">
          {text.guessingMeanings[choice]}
        </p>
        {problem && (
          <p class="problem" role="alert">
            {problem} {text.classicMeanwhile}
          </p>
        )}
      </section>
      {isNoGuess(level) && (
        <section class="stack">
          <h3>{text.gradeTitle}</h3>
          <Segmented
            label={text.gradeTitle}
            value={difficulty}
            options={[
              [null, text.any],
              ...difficultiesFor(level).map((each) => [each, difficultyName(each)] as const),
            ]}
            onChange={(chosen) => newGame(table, withDifficulty(chosen))}
          />
          <p class="muted">
            {typeof difficulty === "number"
              ? text.stallsMeaning(difficulty)
              : text.gradeMeanings[difficulty ?? "any"]}
          </p>
        </section>
      )}
    </>
  );
}
