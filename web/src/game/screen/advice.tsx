import { words } from "#words/advice";
import { describeError } from "../../i18n/errors";
import { joinSentences } from "../../i18n/join";
import { difficultyName } from "../../i18n/names";
import type { Sitting } from "../sitting";
import type { Table } from "../table";
import { difficultyOf, noCap } from "../wish";

/** If the board cannot hold the difficulty that was chosen. The choice stands, for the next board that can. */
export function describeEasing({ wish, kind }: Sitting): string | null {
  const [wished, given] = [difficultyOf(wish), difficultyOf(kind.spec)];
  if (!kind.difficulty_refusal || !wished || !given) return null;
  return words().notThatHard({ wished: difficultyName(wished), given: difficultyName(given) });
}

/** What is special about this board. */
export default function Advice({ table }: { table: Table }) {
  const { kind, first } = table.sitting.value;
  const text = words();
  const { guesses: rule = "classic", flag_all, cascade, max_number } = kind.spec.rules;
  const refusal = kind.guesses_refusal;
  const advice = joinSentences([
    table.phase.value === "ready" && first && text.startAtMark,
    rule !== "classic" && text.guessRules[rule],
    refusal && describeError(refusal),
    describeEasing(table.sitting.value),
    flag_all && text.flagAllRule,
    cascade && text.cascadeRule,
    cascade && text.noHelp,
    max_number < noCap && text.capRule({ cap: max_number }),
  ]);
  return advice ? (
    <p key={advice} class="advice passing-note timed">
      {advice}
    </p>
  ) : null;
}
