import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { words } from "#words/rooms";
import { formatClock } from "../game/clock";
import { formatNumber, formatProgress } from "../i18n/format";
import type { RoundResult } from "../server/generated/protocol";
import { Button } from "../ui/button";
import { Select } from "../ui/fields";
import { icons } from "../ui/icon";
import { describePart, describeTime, inOrder, isolated, nameOf, Who } from "./labels";
import type { Sight } from "./sight";

/** How things stand between rounds. */
export function headline({ room, members }: Sight): string {
  const text = words();
  const { stage, settings, results, standings } = room;
  const last = results.at(-1);
  // Nobody has won a challenge until it has closed and its standings are here.
  const undecided = settings.kind === "challenge" && (stage !== "finished" || standings.length === 0);
  if (!last || undecided) return text.kinds[settings.kind];
  if (settings.kind === "together") {
    const { fate = "stopped", time_ms = 0 } = last.parts[0] ?? {};
    return fate === "won"
      ? text.clearedIn({ time: formatClock(time_ms) })
      : fate === "lost"
        ? text.outOfLives
        : text.stopped;
  }
  if (stage !== "finished") return text.afterRound({ round: results.length, rounds: settings.rounds });
  const [winner, ...tied] = standings.filter(({ place, points }) => place === 1 && points > 0);
  if (!winner) return text.nobodyWins;
  return tied.length > 0 ? text.tie : text.wins({ name: isolated(nameOf(members.get(winner.seat))) });
}

interface TableProps {
  sight: Sight;
  label: string;
  /** Of the figures, which follow the place and the name. */
  heads: string[];
  rows: { seat: number; place?: number; figures: ComponentChild[] }[];
}

function Table({ sight, label, heads, rows }: TableProps) {
  const placed = rows.some(({ place }) => place);
  return (
    <table class="table party-table" aria-label={label}>
      <thead>
        <tr>
          {placed && <th>#</th>}
          <th class="party-name">{words().player}</th>
          {heads.map((head) => (
            <th key={head} class="number">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, place, figures }) => (
          <tr key={seat} class={seat === sight.seat ? "own" : ""}>
            {placed && <td>{place}</td>}
            <td class="party-name">
              <Who sight={sight} seat={seat} />
            </td>
            {figures.map((figure, index) => (
              <td key={index} class="number">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Shares({ sight, result }: { sight: Sight; result: RoundResult }) {
  const text = words();
  const rows = inOrder(result.parts).map(({ seat, cleared, flags = 0, mistakes }) => ({
    seat,
    figures: [
      `${formatNumber(cleared)} (${formatProgress(cleared / result.cells)})`,
      formatNumber(flags),
      mistakes,
    ],
  }));
  return (
    <Table
      sight={sight}
      label={text.parts}
      heads={[text.cells, text.rightFlags, text.minesHit]}
      rows={rows}
    />
  );
}

export function Standings({ sight }: { sight: Sight }) {
  const text = words();
  const { standings } = sight.room;
  const rows = standings.map(({ seat, place, points, cleared, time_ms }) => ({
    seat,
    place,
    figures: [points, cleared, cleared > 0 ? describeTime(time_ms) : "–"],
  }));
  const level = new Set(standings.map(({ points }) => points)).size < standings.length;
  return (
    <section>
      <h2>{text.standings}</h2>
      <Table
        sight={sight}
        label={text.standings}
        heads={[text.points, text.boardsCleared, text.time]}
        rows={rows}
      />
      {level && <p class="muted party-note">{text.equalPoints}</p>}
    </section>
  );
}

export function RoundTable({ sight, result, label }: { sight: Sight; result: RoundResult; label: string }) {
  const text = words();
  const rows = inOrder(result.parts).map((part) => ({
    ...part,
    figures: [describePart(part, result.cells) + (part.brought ? "*" : ""), part.mistakes, part.points],
  }));
  return (
    <>
      <Table sight={sight} label={label} heads={[text.result, text.minesHit, text.points]} rows={rows} />
      {result.parts.filter(({ fate }) => fate !== "won").length > 1 && (
        <p class="muted party-note">{text.unfinished}</p>
      )}
    </>
  );
}

export function Results({ sight, onReplays }: { sight: Sight; onReplays?: (round: number) => void }) {
  const text = words();
  const { results, settings } = sight.room;
  const [index, setIndex] = useState(results.length - 1);
  const result = results[index];
  if (!result) return null;
  if (settings.kind === "together") return <Shares sight={sight} result={result} />;
  const rounds = results.map((_, at) => [at, text.round({ round: at + 1 })] as const);
  return (
    <div class="party-results">
      {results.length > 1 && <Standings sight={sight} />}
      <section>
        <div class="row spread">
          {results.length > 1 && onReplays ? (
            <Select label={text.rounds} value={index} options={rounds} onChange={setIndex} />
          ) : (
            <h2>{text.round({ round: index + 1 })}</h2>
          )}
          {onReplays && result.parts.length > 0 && (
            <Button icon={icons.play} onClick={() => onReplays(result.round)}>
              {text.watchReplays}
            </Button>
          )}
        </div>
        <RoundTable sight={sight} result={result} label={text.round({ round: index + 1 })} />
      </section>
    </div>
  );
}
