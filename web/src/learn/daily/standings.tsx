// The day's table: the player's place, the ghost just ahead, and the fastest wins.

import "./standings.css";
import { useState } from "preact/hooks";
import { words } from "#words/daily";
import { account } from "../../account/account";
import { AccountDialog } from "../../account/dialog";
import { raceGhost } from "../../game/racing";
import { formatNumber, wholeParts } from "../../i18n/format";
import { joinSentences } from "../../i18n/join";
import { formatTime } from "../../replay/labels";
import { ask } from "../../server/client";
import type { DailyEntry } from "../../server/generated/protocol";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { icons } from "../../ui/icon";
import { notifyError } from "../../ui/notices";
import { Problem } from "../../ui/problem";
import { hrefOf } from "../../ui/route";
import type { DayTable } from "./entering";

interface Props {
  table: DayTable;
}

/** Undefined before the player has a result. */
function describePlace({ rank, own, won, wins, players }: DayTable): string | undefined {
  const text = words().table;
  if (!rank) return undefined;
  if (!won) return players > 0 ? text.cleared({ wins, players }) : undefined;
  return own ? text.place({ rank, players }) : text.wouldPlace({ rank, players: players + 1 });
}

function Comparison({ table: { rank, own, won, players, wins, median_ms } }: Props) {
  const text = words().table;
  const others = own ? players - 1 : players;
  const behind = won && rank ? others + 1 - rank : 0;
  const sentences = [
    behind > 0 && text.aheadOf({ percent: Math.max(1, wholeParts(behind / others, 100)) }),
    players === 0 ? text.nobody : (won || !rank) && text.cleared({ wins, players }),
    median_ms !== undefined && wins > 2 && text.median({ time: formatTime(median_ms) }),
  ];
  return <p class="muted">{joinSentences(sentences)}</p>;
}

function RaceAhead({ table: { date, ahead } }: Props) {
  if (!ahead) return null;
  const { name, time_ms } = ahead;
  const race = (): void => void ask("show_daily_replay", { date, name }).then(raceGhost, notifyError);
  return (
    <Button once icon={icons.play} class="day-ghost" onClick={race}>
      {words().table.raceAhead({ name, time: formatTime(time_ms) })}
    </Button>
  );
}

function Row({ table: { date, own, rank }, entry }: Props & { entry: DailyEntry }) {
  const text = words().table;
  const { name, won, paused, time_ms } = entry;
  const time = won ? formatTime(time_ms) : text.hitAMine;
  return (
    <tr class={name === own?.name ? "own" : ""}>
      <td class="number">{won ? formatNumber(entry.rank) : ""}</td>
      <td class="day-name">
        <bdi>{name}</bdi> {won && paused && <span class="badge">{text.paused}</span>}
      </td>
      <td class="number">
        {/* A replay would give the board away to someone who has yet to try it. */}
        {won && rank ? (
          <a href={hrefOf("review", { daily: date, name })} title={text.watch}>
            {time}
          </a>
        ) : (
          time
        )}
      </td>
    </tr>
  );
}

function Entries({ table }: Props) {
  const text = words().table;
  const { entries, ahead, own } = table;
  const unlisted = (entry: DailyEntry | undefined): entry is DailyEntry =>
    entry !== undefined && !entries.some(({ name }) => name === entry.name);
  const rows = [...entries, ...[ahead, own].filter(unlisted)];
  if (rows.length === 0) return null;
  return (
    <table class="table day-entries">
      <thead class="visually-hidden">
        <tr>
          {text.columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <Row key={entry.name} table={table} entry={entry} />
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ table }: Props) {
  const text = words().table;
  const place = describePlace(table);
  const { token, ranked } = account.value;
  const [naming, setNaming] = useState(false);
  return (
    <div class="stack day-table">
      {place && <p class="daily-result">{place}</p>}
      <Comparison table={table} />
      <Problem error={table.refusal} />
      {!table.own && token && !ranked && <p class="muted">{text.switchedOff}</p>}
      <div class="day-place">
        <RaceAhead table={table} />
        {table.claim && (
          <Button kind="primary" once onClick={table.claim}>
            {text.claim}
          </Button>
        )}
        {!token && <Button onClick={() => setNaming(true)}>{text.takeAName}</Button>}
      </div>
      {naming && <AccountDialog onClose={() => setNaming(false)} />}
      <Entries table={table} />
      <small class="muted">{text.friendly}</small>
    </div>
  );
}

/** For the panel beside the board, which has room for one line: the place, which opens the rest. */
export function PlaceLine({ table }: Props) {
  const text = words().table;
  const [open, setOpen] = useState(false);
  return (
    <div class="day-place">
      <Button icon={icons.trophy} onClick={() => setOpen(true)}>
        {describePlace(table) ?? text.title}
      </Button>
      <RaceAhead table={table} />
      {open && (
        <Dialog title={text.title} onClose={() => setOpen(false)}>
          <Standings table={table} />
        </Dialog>
      )}
    </div>
  );
}
