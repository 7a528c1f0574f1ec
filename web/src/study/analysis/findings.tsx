import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { words as adviceWords } from "#words/advice";
import { words as analysisWords } from "#words/analysis";
import { words } from "#words/explain";
import { words as levelWords } from "#words/level";
import type { BoardView } from "../../board/types";
import type { Cell } from "../../engine/types";
import { Guesses } from "../../explain/guesses";
import { Explanation } from "../../explain/hint";
import { useInView, useLayer } from "../../explain/hooks";
import { useOddsLayer } from "../../explain/odds";
import { marked } from "../../explain/proof/walk";
import { safeCells } from "../../explain/stages";
import { describePlace, formatRisk } from "../../explain/words";
import { labelled } from "../../i18n/join";
import { Switch } from "../../ui/fields";
import { Icon, icons } from "../../ui/icon";
import { Problem } from "../../ui/problem";
import type { Answer } from "../../ui/use-answer";
import { type Findings, wordingOf } from "./answer";
import { cutPainter } from "./board";
import type { Painter } from "./painter";
import { isPart, type Question } from "./question";

interface Props {
  view: BoardView;
  painter: Painter;
}

/** The cell pointed at to more places than fit on it, or else the totals. */
function Readout({ painter, found: { question, odds, safe } }: { painter: Painter; found: Findings }) {
  const text = analysisWords();
  const cell = painter.pointed.value;
  const index = cell ? cell[1] * question.position.width + cell[0] : -1;
  const chance = odds.probabilities[index] ?? Number.NaN;
  return (
    <p class="muted study-aside analysis-readout">
      {cell && !Number.isNaN(chance)
        ? text.chance({ place: describePlace(cell), risk: formatRisk(chance, 3) })
        : text.proven({ safe: safe.length, mined: odds.mined.length })}
    </p>
  );
}

function Warnings({ question: { position, reading } }: { question: Question }) {
  const text = analysisWords();
  const doubts = position.doubtful?.length ?? 0;
  const warnings = [
    reading?.lost && text.lost,
    doubts > 0 && text.doubts({ n: doubts }),
    position.cascade && labelled(levelWords().cascade, adviceWords().cascadeRule),
    position.max_number && adviceWords().capRule({ cap: position.max_number }),
  ].filter(Boolean);
  return warnings.map((warning) => (
    <p key={warning} class="study-warning">
      <Icon path={icons.warning} />
      {warning}
    </p>
  ));
}

/** What the answer rests on, and what it leaves aside. Wrong flags are told with the hint. */
function Caveats({ found: { question, odds, flags } }: { found: Findings }) {
  const text = analysisWords();
  const { position } = question;
  const possible = odds.status !== "impossible";
  const allRight = flags.count > 0 && flags.wrong.length + flags.unproven.length === 0;
  const notes = [
    isPart(position) ? text.counts.cut : position.mines === null && text.counts.unknown,
    possible && flags.unproven.length > 0 && text.unprovenFlags({ n: flags.unproven.length }),
    possible && allRight && text.rightFlags({ n: flags.count }),
    odds.status === "partial" && words().oddsNotes[position.max_number ? "capped" : "partial"],
  ].filter(Boolean);
  return notes.map((note) => (
    <p key={note} class="study-aside">
      {note}
    </p>
  ));
}

function Verdict({ view, painter, found }: Props & { found: Findings }) {
  const { question, odds, hint, safe, flags, evaluation } = found;
  const { position } = question;
  const compare = (cell: Cell | null): void => {
    painter.compared.value = cell;
  };
  useLayoutEffect(() => () => compare(null), [position]);
  const impossible = odds.status === "impossible";
  const marks = useMemo(() => {
    const easiest = new Set(safeCells(hint).map(String));
    const others = marked(
      "safe",
      safe.filter((cell) => !easiest.has(String(cell))),
    );
    const doubts = marked("doubt", position.doubtful ?? []);
    const unproven = marked("unproven", impossible ? [] : flags.unproven);
    return {
      paintOver: cutPainter(position),
      marks: [...others.map((mark) => ({ ...mark, small: true })), ...unproven, ...doubts],
    };
  }, [found]);
  useLayer(view, "answer", marks);
  // The board must not move under a hand that draws on it.
  const first = hint.guess ? [hint.guess.cell] : safeCells(hint);
  useInView(
    view,
    useMemo(() => (painter.hasDrawn(question) ? [] : first), [odds]),
  );
  const guesses = evaluation && (
    <Guesses
      view={view}
      position={position}
      evaluation={evaluation}
      selected={painter.compared.value}
      onSelect={compare}
    />
  );
  if (impossible) {
    return (
      <div role="alert">
        <h2 class="study-verdict impossible">{words().verdicts.impossible[0]}</h2>
        <p>{describeConflict(odds.conflict.length, position.mines)}</p>
        <Warnings question={question} />
        <Caveats found={found} />
      </div>
    );
  }
  return (
    <Explanation
      view={view}
      hint={hint}
      part={position}
      still
      {...wordingOf(found)}
      notes={<Warnings question={question} />}
      footnotes={
        <>
          {guesses}
          <Caveats found={found} />
        </>
      }
    />
  );
}

function describeConflict(n: number, mines: number | null): string {
  const { tooMany, numbers, withCount } = analysisWords().conflict;
  if (n === 0) return tooMany;
  return mines === null ? numbers({ n }) : withCount({ n, mines });
}

export function FindingsCard({ view, painter, answer }: Props & { answer: Answer<Findings> }) {
  const text = analysisWords();
  const [wantsOdds, setShowsOdds] = useState<boolean>();
  const { value: found, error, pending } = answer;
  // Over a picture they would crowd out the ticks.
  const showsOdds = wantsOdds ?? !(found?.question.reading && found.safe.length > 0);
  useOddsLayer(view, showsOdds || found?.odds.status === "impossible" ? found : undefined);
  return (
    <section class="card analysis-findings" aria-label={text.findings} aria-busy={pending}>
      <Problem error={error} />
      {found ? (
        <Verdict view={view} painter={painter} found={found} />
      ) : (
        !error && <p class="muted">{words().thinking}</p>
      )}
      <div class="row spread analysis-notes">
        <Switch
          label={found?.odds.estimated ? text.estimatedOdds : text.exactOdds}
          checked={showsOdds}
          onChange={setShowsOdds}
        />
        {found && found.odds.status !== "impossible" && <Readout painter={painter} found={found} />}
      </div>
    </section>
  );
}
