import { useState } from "preact/hooks";
import { words as dailyWords } from "#words/daily";
import { labelled } from "../../i18n/join";
import { Button } from "../../ui/button";
import { Icon, icons } from "../../ui/icon";
import { hrefOf } from "../../ui/route";
import type { FactOf } from "../facts";
import { addDays, formatDate, weekdayOf } from "./dates";
import { describeResult } from "./result";

interface CalendarProps {
  today: string;
  results: FactOf<"daily">[];
  inProgress: string[];
}

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

function Day({ date, today, results, inProgress }: CalendarProps & { date: string }) {
  const result = results.find(({ id }) => id === date);
  const begun = !result && inProgress.includes(date);
  const number = Number(date.slice(8));
  if (date > today && !result && !begun) return <span class="day ahead">{number}</span>;
  const status = result ? describeResult(result) : begun ? dailyWords().inProgress : dailyWords().notPlayed;
  const label = labelled(formatDate(date, { dateStyle: "full" }), status);
  return (
    <a
      class={`day ${result ? (result.won ? "won" : "lost") : begun ? "begun" : ""}`}
      href={hrefOf("daily", { date })}
      aria-label={label}
      title={label}
      aria-current={date === today ? "date" : undefined}
    >
      {number}
      {(result || begun) && <Icon path={result ? (result.won ? icons.check : icons.close) : icons.pause} />}
    </a>
  );
}

export function Calendar(props: CalendarProps) {
  const text = dailyWords();
  const [chosen, choose] = useState<string>();
  const first = chosen ?? firstOfMonth(props.today);
  const following = firstOfMonth(addDays(first, 31));
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (date) => date < following,
  );
  const monday = addDays(first, -weekdayOf(first));
  return (
    <section class="card stack">
      <div class="row spread">
        <Button
          kind="quiet"
          icon={icons.back}
          label={text.earlier}
          onClick={() => choose(firstOfMonth(addDays(first, -1)))}
        />
        <h2 aria-live="polite">{formatDate(first, { year: "numeric", month: "long" })}</h2>
        <Button
          kind="quiet"
          icon={icons.next}
          label={text.later}
          disabled={following > props.today}
          onClick={() => choose(following)}
        />
      </div>
      <div class="calendar" style={{ "--first-column": weekdayOf(first) + 1 }}>
        {Array.from({ length: 7 }, (_, index) => (
          <small key={index} class="muted" aria-hidden="true">
            {formatDate(addDays(monday, index), { weekday: "narrow" })}
          </small>
        ))}
        {days.map((date) => (
          <Day key={date} date={date} {...props} />
        ))}
      </div>
    </section>
  );
}
