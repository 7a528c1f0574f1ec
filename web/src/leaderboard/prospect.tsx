// Whether the game at the table will be ranked, for a player who has a name.

import "./lines.css";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { words } from "#words/leaderboard";
import { account } from "../account/account";
import type { ProspectProps } from "../game/hooks";
import type { Table } from "../game/table";
import { gap } from "../i18n/join";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon, icons } from "../ui/icon";
import { type Hindrance, obstacleBefore, obstacleSince } from "./obstacles";
import { Remedy } from "./remedy";

const struckTrophy = `${icons.trophy}M3 21L21 3`;

function useObstacle(table: Table): Hindrance | null {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  // Not at every move, which must stay quick.
  useLayoutEffect(
    () => table.subscribe((change) => change === "draw" || change === "move" || redraw()),
    [table],
  );
  const phase = table.phase.value;
  const { kind, game, ticket } = table.sitting.value;
  const { spec } = kind;
  const { aids } = game.header();
  return ticket || phase !== "ready" ? obstacleSince(spec, aids, ticket) : obstacleBefore(spec, aids);
}

function Told({ table, brief }: ProspectProps) {
  const text = words();
  const [open, setOpen] = useState(false);
  const obstacle = useObstacle(table);
  const finished = table.finished.value;
  const sentence = obstacle
    ? text.unranked({ reason: text.obstacles[obstacle] })
    : text.rankedAs({ name: account.value.name });
  const icon = obstacle ? struckTrophy : icons.trophy;
  const tone = obstacle ? "" : "counts";
  const line = (
    <p class={`ranking-line ranking-prospect ${tone}`}>
      <Icon path={icon} />
      <span>
        {sentence}
        {gap()}
        {obstacle && <Remedy obstacle={obstacle} />}
      </span>
    </p>
  );
  // A win's result card has the last word.
  if (finished?.status.phase === "won") return null;
  if (!brief) return line;
  if (table.phase.value !== "ready") return null;
  return (
    <>
      <Button
        kind="quiet"
        class={`ranking-sign docked-only ${tone}`}
        icon={icon}
        label={sentence}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={text.ranking} onClose={() => setOpen(false)}>
          {line}
          <p class="muted">{text.whatIsRanked}</p>
        </Dialog>
      )}
    </>
  );
}

export function Prospect(props: ProspectProps) {
  return account.value.token ? <Told {...props} /> : null;
}
