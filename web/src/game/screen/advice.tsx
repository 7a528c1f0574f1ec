import "./advice.css";
import { words } from "../../i18n/en/game";
import { describeError } from "../../i18n/errors";
import { Icon, icons } from "../../ui/icon";
import { hrefOf } from "../../ui/route";
import { guessRuleOf, guessRuleRefusal, noCap } from "../level";
import type { Table } from "../table";

/** What is special about this board. */
export function Advice({ table }: { table: Table }) {
  const { level, first } = table.round.value;
  const text = words();
  const rule = guessRuleOf(level);
  const refusal = guessRuleRefusal(level);
  const advice = [
    table.phase.value === "ready" && first && text.startAtMark,
    rule !== "classic" && text.guessRules[rule],
    refusal && describeError(refusal),
    level.flag_all && text.flagAllRule,
    level.cascade && text.cascadeRule,
    level.max_number < noCap && text.capRule(level.max_number),
  ]
    .filter(Boolean)
    .join(" ");
  return advice ? (
    <p key={advice} class="advice passing-note timed">
      {advice}
    </p>
  ) : null;
}

/** The whole game in three lines, for those who have not won yet. */
export function FirstSteps() {
  const text = words().firstSteps;
  const byTouch = matchMedia("(pointer: coarse)").matches;
  return (
    <>
      <ul class="card first-steps">
        <li>
          <Icon path={icons.dig} />
          {text.open}
        </li>
        <li>
          <b aria-hidden="true">2</b>
          {text.numbers}
        </li>
        <li>
          <Icon path={icons.flag} />
          {byTouch ? text.flagByTouch : text.flagByMouse}
        </li>
      </ul>
      <a class="button tutorial-offer" href={hrefOf("learn", { view: "tutorial" })}>
        <Icon path={icons.book} />
        {text.tutorial}
      </a>
    </>
  );
}
