import { useState } from "preact/hooks";
import { words as adviceWords } from "#words/advice";
import { words } from "#words/game";
import { words as levelWords } from "#words/level";
import type { GameSpec } from "../../engine/types";
import { formatNumber } from "../../i18n/format";
import { names } from "../../i18n/names";
import { Button } from "../../ui/button";
import { Field, Select, Switch } from "../../ui/fields";
import type { Waiting } from "../board-supply";
import { describeRefusal, startGame, suggestedMines } from "../new-game";
import { withChosenStart } from "../sitting";
import type { Table } from "../table";
import { noCap, withBoard } from "../wish";
import { useTrial, wholeNumber } from "./trial";

const dimensions = ["width", "height", "mines"] as const;
const caps = Array.from({ length: noCap - 1 }, (_, index) => noCap - 1 - index);

/** Rejects with what a first click anywhere would be told. Too many mines are told the most that will do. */
async function tryOut(table: Table, wish: GameSpec, waiting: Waiting): Promise<void> {
  const { play, boards } = table;
  const fromAnyCell = (mines: number) => play.kindOf({ ...wish, mines, stalls: 0 }, { any_first: true });
  // Logic or a cap may allow fewer than there is room for, and then theirs is the limit to name.
  const fitting = fromAnyCell(Math.min(wish.mines, fromAnyCell(0).most_mines));
  await boards.tryOut(play.kindOf(withBoard(wish, fitting.spec)), waiting);
  fromAnyCell(wish.mines);
}

export function CustomForm({ table, onDone }: { table: Table; onDone: () => void }) {
  const {
    width,
    height,
    mines,
    rules: { flag_all, cascade },
  } = table.kind.spec;
  const [typed, setTyped] = useState({ width: `${width}`, height: `${height}`, mines: `${mines}` });
  // A cap that came with a preset or a link is easily overlooked, so it holds only if it is chosen here.
  const [rules, setRules] = useState({ flag_all, cascade, max_number: noCap });
  const { refusal, share, lastRow, run } = useTrial();
  const text = levelWords();
  const board = {
    width: wholeNumber(typed.width),
    height: wholeNumber(typed.height),
    mines: wholeNumber(typed.mines),
  };
  const density = board.mines / board.width / board.height;
  const suggested = suggestedMines(refusal);
  const play = (mines: number): void =>
    run(async (waiting) => {
      const own = withChosenStart(table.nextWish);
      const chosen = { ...board, mines, rules: { ...own.rules, ...rules } };
      await tryOut(table, { ...own, ...chosen, practice: undefined }, waiting);
      await startGame(table, withBoard(own, chosen));
      onDone();
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    play(board.mines);
  };
  return (
    <form class="stack" onSubmit={submit}>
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
      {rules.cascade && <p class="muted">{adviceWords().cascadeRule}</p>}
      {refusal !== undefined && (
        <p class="problem" role="alert">
          {describeRefusal(refusal)}
        </p>
      )}
      {suggested && <Button onClick={() => play(suggested)}>{words().useMines({ mines: suggested })}</Button>}
      {share !== null && <progress aria-label={words().dealing} />}
      <div class="row spread" ref={lastRow}>
        <span class="muted">
          {density >= 0 && density <= 1 && text.density({ percent: formatNumber(density * 100, 1) })}
        </span>
        <Button kind="primary" submit>
          {text.play}
        </Button>
      </div>
    </form>
  );
}
