import { useState } from "preact/hooks";
import { levelWords } from "../../i18n/en/level";
import { formatNumber } from "../../i18n/format";
import { names } from "../../i18n/names";
import { Button } from "../../ui/button";
import { Field, Select, Switch } from "../../ui/fields";
import { noCap } from "../level";
import { chooseLevel, describeRefusal } from "../new-game";
import type { Table } from "../table";

const dimensions = ["width", "height", "mines"] as const;
const caps = Array.from({ length: noCap - 1 }, (_, index) => noCap - 1 - index);

/** Takes "1,000", "1 000" and the full-width digits of a Chinese keyboard. Anything else is -1, which no limit allows. */
function wholeNumber(text: string): number {
  const plain = text.normalize("NFKC").trim();
  const valid = /^(\d{1,15}|\d{1,3}([, ]\d{3}){1,4})$/.test(plain);
  return valid ? Number(plain.replace(/\D/g, "")) : -1;
}

export function CustomForm({ table, onDone }: { table: Table; onDone: () => void }) {
  const { width, height, mines, flag_all, cascade } = table.round.value.level;
  const [typed, setTyped] = useState({ width: `${width}`, height: `${height}`, mines: `${mines}` });
  // A cap that came with a preset or a link is easily overlooked, so it holds only if it is chosen here.
  const [rules, setRules] = useState({ flag_all, cascade, max_number: noCap });
  const [problem, setProblem] = useState("");
  const text = levelWords();
  const board = {
    width: wholeNumber(typed.width),
    height: wholeNumber(typed.height),
    mines: wholeNumber(typed.mines),
  };
  const density = board.mines / board.width / board.height;
  const submit = (event: Event): void => {
    event.preventDefault();
    chooseLevel(table, { ...board, ...rules }).then(onDone, (error) => setProblem(describeRefusal(error)));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <h3>{names().custom}</h3>
      <div class="custom-fields">
        {dimensions.map((key) => (
          <Field key={key} label={text[key]}>
            <input
              inputMode="numeric"
              autocomplete="off"
              value={typed[key]}
              onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })}
            />
          </Field>
        ))}
        <Field label={text.cap}>
          <Select
            label={text.cap}
            value={rules.max_number}
            options={[[noCap, text.noCap], ...caps.map((cap) => [cap, String(cap)] as const)]}
            onChange={(cap) => setRules({ ...rules, max_number: cap })}
          />
        </Field>
      </div>
      <div class="row custom-rules">
        <Switch
          label={names().presets["flag-all"] ?? ""}
          checked={rules.flag_all}
          onChange={(on) => setRules({ ...rules, flag_all: on })}
        />
        <Switch
          label={text.cascade}
          checked={rules.cascade}
          onChange={(on) => setRules({ ...rules, cascade: on })}
        />
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="row spread">
        <span class="muted">
          {density >= 0 && density <= 1 && text.density(formatNumber(density * 100, 1))}
        </span>
        <Button kind="primary" submit>
          {text.play}
        </Button>
      </div>
    </form>
  );
}
