// How luck is dealt with: not at all, by the board, or by a guess rule.

import { useId } from "preact/hooks";
import { words } from "#words/level";
import { describeError } from "../../i18n/errors";
import { joinSentences } from "../../i18n/join";
import { difficultyName, names } from "../../i18n/names";
import { Segmented } from "../../ui/fields";
import { newGame } from "../new-game";
import type { Table } from "../table";
import {
  type Difficulty,
  difficultyOf,
  type Guessing,
  guessingOf,
  withDifficulty,
  withGuessing,
} from "../wish";
import { describeEasing } from "./advice";

/** Says why this board cannot be played as the player wishes, if it cannot. */
export function Objection({ table }: { table: Table }) {
  const { wish, kind } = table.sitting.value;
  const text = words();
  const reason = wish.no_guess
    ? kind.no_guess_refusal && text.notNoGuess
    : kind.guesses_refusal && describeError(kind.guesses_refusal);
  const objection = reason
    ? joinSentences([reason, text.ordinaryMeanwhile])
    : describeEasing(table.sitting.value);
  return objection ? (
    <p class="caution" role="alert">
      {objection}
    </p>
  ) : null;
}

export function Guessings({ table, label, among }: { table: Table; label: string; among: Guessing[] }) {
  const { wish, nextWish } = table.sitting.value;
  const group = useId();
  return (
    <div class="guessings" role="radiogroup" aria-label={label}>
      {among.map((guessing) => (
        <label key={guessing}>
          <input
            type="radio"
            name={group}
            aria-labelledby={group + guessing}
            aria-describedby={`${group}${guessing}-meaning`}
            checked={guessing === guessingOf(wish)}
            onChange={() => newGame(table, withGuessing(nextWish, guessing))}
          />
          <b id={group + guessing}>
            {guessing === "no-guess" ? names().noGuess : names().guessRules[guessing]}
          </b>
          <small id={`${group}${guessing}-meaning`}>{words().guessingMeanings[guessing]}</small>
        </label>
      ))}
    </div>
  );
}

/** The scale as rising bars, after Any. A link may have asked for something that is not on it. */
export function Difficulties({ table }: { table: Table }) {
  const { wish, nextWish, kind } = table.sitting.value;
  const text = words();
  const chosen = difficultyOf(wish);
  const scale = kind.difficulties.map(difficultyOf);
  const offered: Difficulty[] = [...new Set([null, ...scale, chosen])];
  const draw = (difficulty: Difficulty) => (
    <>
      <i aria-hidden="true">
        {scale.includes(difficulty) &&
          scale.map((step, rank) => (
            <i key={step} class={rank <= scale.indexOf(difficulty) ? "lit" : ""} style={{ "--rank": rank }} />
          ))}
      </i>
      {difficulty === null ? text.any : difficultyName(difficulty)}
    </>
  );
  return (
    <section class="stack">
      <h3>{text.difficulty}</h3>
      <Segmented
        class="scale"
        label={text.difficulty}
        value={chosen}
        options={offered.map((difficulty) => [difficulty, draw(difficulty)])}
        onChange={(difficulty) => newGame(table, withDifficulty(nextWish, difficulty))}
      />
      <p class="muted difficulty-meaning" aria-live="polite">
        {typeof chosen === "number"
          ? text.stallsMeaning({ count: chosen })
          : text.gradeMeanings[chosen ?? "any"]}
      </p>
    </section>
  );
}
