import "./practice.css";
import { useState } from "preact/hooks";
import { words as gameWords } from "#words/game";
import { words } from "#words/practice";
import type { Practice } from "../../engine/types";
import { describeError } from "../../i18n/errors";
import { joinSentences } from "../../i18n/join";
import { names } from "../../i18n/names";
import { Button } from "../../ui/button";
import { Field } from "../../ui/fields";
import { newGame, startGame } from "../new-game";
import { withChosenStart } from "../sitting";
import type { Table } from "../table";
import { useTrial, wholeNumber } from "./trial";

const limits = ["min_bbbv", "max_bbbv", "efficiency"] as const;

/** One board in twenty lies beyond each figure, by `sapper generate --level NAME --efficiency 1 --count 4000`. */
const usualBoards: Record<string, { least: number; most: number; percent: number }> = {
  beginner: { least: 8, most: 24, percent: 156 },
  intermediate: { least: 46, most: 85, percent: 158 },
  expert: { least: 143, most: 206, percent: 159 },
};

/** Limits the boards of the level at the table. */
export function PracticeFields({ table, onDone }: { table: Table; onDone: () => void }) {
  const { wish, kind } = table.sitting.value;
  const text = words();
  const [typed, setTyped] = useState(limits.map((limit) => String(wish.practice?.[limit] ?? "")));
  const trial = useTrial();
  const usual = usualBoards[kind.preset ?? ""];
  const refusal = trial.refusal ?? kind.practice_refusal;

  const practise = (event: Event): void => {
    event.preventDefault();
    trial.run(async (waiting) => {
      const practice: Practice = {};
      for (const [index, limit] of limits.entries()) {
        const entry = typed[index]?.replace(/[%％]/, "").trim();
        if (entry) practice[limit] = wholeNumber(entry);
      }
      if (Object.values(practice).includes(-1)) throw new Error(text.notWhole);
      const chosen = {
        ...withChosenStart(table.nextWish),
        practice: undefined,
        ...(Object.keys(practice).length > 0 && { practice }),
      };
      const granted = table.play.kindOf(chosen);
      if (granted.practice_refusal) throw granted.practice_refusal;
      await table.boards.tryOut(granted, waiting);
      await startGame(table, chosen);
      onDone();
    });
  };
  const stop = (): void => {
    newGame(table, { ...table.nextWish, practice: undefined });
    onDone();
  };
  return (
    <form class="stack" onSubmit={practise}>
      <p class="muted">{text.meaning}</p>
      <div class="practice-fields">
        {limits.map((limit, index) => (
          <Field key={limit} label={text[limit]}>
            <input
              inputMode="numeric"
              autocomplete="off"
              placeholder={text.any}
              value={typed[index]}
              onInput={({ currentTarget }) =>
                setTyped(typed.map((entry, at) => (at === index ? currentTarget.value : entry)))
              }
            />
          </Field>
        ))}
      </div>
      <p class="muted">{joinSentences([text.terms, usual && text.usual(usual)])}</p>
      {refusal != null && (
        <p class="problem" role="alert">
          {describeError(refusal)}
        </p>
      )}
      {trial.share !== null && <progress aria-label={gameWords().dealing} value={trial.share} />}
      <div class="row practice-buttons" ref={trial.lastRow}>
        {trial.share !== null && <Button onClick={trial.cancel}>{names().cancel}</Button>}
        {trial.share === null && wish.practice && <Button onClick={stop}>{text.stop}</Button>}
        <Button kind="primary" submit>
          {text.start}
        </Button>
      </div>
    </form>
  );
}
