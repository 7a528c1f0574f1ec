// The chance to win over a game, and how much of its fall was the player's doing.

import { useMemo } from "preact/hooks";
import { words as guessWords } from "#words/guesses";
import type { BoardView } from "../board/types";
import { guessGradeNames, type Review, type ReviewedMove } from "../engine/types";
import { useInView, useLayer } from "../explain/hooks";
import { marked } from "../explain/proof/walk";
import { describeReason } from "../explain/reasons";
import { formatRisk } from "../explain/words";
import { formatNumber } from "../i18n/format";
import { joinSentences, labelled } from "../i18n/join";
import { formatPoints, formatTime } from "../replay/labels";
import { Plot, type PlotData } from "../replay/plot";
import { Problem } from "../ui/problem";
import type { Answer } from "../ui/use-answer";
import type { Playback } from "./playback";
import { describeMove, isCostly, isKeyMove, signOf, VerdictSign } from "./verdicts";

interface ChancesProps {
  playback: Playback;
  onMove: (move: ReviewedMove) => void;
}

function ChancePlot({ moves, playback, onMove }: ChancesProps & { moves: ReviewedMove[] }) {
  const { endMs } = playback.timeline;
  const data = useMemo((): PlotData => {
    const values = moves.map(({ chance = 0 }) => 100 * chance);
    return {
      xs: moves.map(({ time_ms }) => time_ms / 1000),
      series: [
        { look: "steps", values },
        {
          look: "dots",
          values: moves.map((move, index) => (isKeyMove(move) ? (values[index] ?? null) : null)),
        },
      ],
      extent: { x: endMs / 1000, y: 100 },
    };
  }, [moves]);
  const chanceAt = (index: number): string => formatRisk(moves.at(index)?.chance ?? 0, 0);
  const describe = (index: number): string => {
    const move = moves[index] as ReviewedMove;
    return labelled(
      formatTime(move.time_ms),
      chanceAt(index) + (isKeyMove(move) ? ` · ${describeMove(move)}` : ""),
    );
  };
  const pick = (index: number, seconds: number): void => {
    const move = moves[index];
    if (move && isKeyMove(move)) onMove(move);
    else playback.seekTime(seconds * 1000);
  };
  return (
    <Plot
      label={guessWords().chanceSummary({ first: chanceAt(0), last: chanceAt(-1) })}
      data={data}
      height={130}
      marker={playback.moment.value.timeMs / (endMs || 1)}
      describe={describe}
      onPick={pick}
    />
  );
}

function SkillAndLuck({ moves, given_away, fortune }: Review) {
  const text = guessWords();
  const luck = fortune ?? 0;
  return (
    <>
      <p>
        {joinSentences([
          moves.some(isCostly) ? text.gaveAway({ points: formatPoints(given_away ?? 0) }) : text.gaveNothing,
          Math.abs(luck) >= 0.005 &&
            (luck > 0 ? text.goodLuck : text.badLuck)({ points: formatPoints(Math.abs(luck)) }),
        ])}
      </p>
      <ul class="viewer-tally">
        {guessGradeNames.map((grade) => (
          <li key={grade} title={text.gradeMeanings[grade]}>
            <VerdictSign verdict={grade} /> <span>{text.grades[grade]}</span>{" "}
            <b>{formatNumber(moves.filter((move) => signOf(move) === grade).length)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** For a game that has a guess or a blunder. */
export function Chances({
  graded: { value, error },
  ...props
}: ChancesProps & { graded: Answer<Review | undefined> }) {
  const text = guessWords();
  if (error !== undefined) return <Problem error={error} />;
  if (value?.given_away === null) return <p class="muted viewer-note">{text.notGraded}</p>;
  return (
    <section class="stack viewer-chances">
      <h2>{text.chance}</h2>
      {value ? (
        <>
          <ChancePlot moves={value.moves} {...props} />
          <SkillAndLuck {...value} />
        </>
      ) : (
        <p class="muted">{text.grading}</p>
      )}
    </section>
  );
}

function Weighed({ move, view }: { move: Required<ReviewedMove>; view: BoardView }) {
  const text = guessWords();
  const costly = isCostly(move);
  const safe = move.best_risk === 0;
  const cells = useMemo(() => (costly ? [move.cell, move.best_cell] : [move.cell]), [move]);
  const marks = useMemo(
    () => ({ marks: [...marked("framed", [move.cell]), ...marked(safe ? "safe" : "guess", cells.slice(1))] }),
    [cells],
  );
  useLayer(view, "weighed", marks);
  useInView(view, cells);
  const played = { ...move, name: text.played, risk: move.probability ?? 0 };
  const best = {
    name: safe ? text.safeMove : text.best,
    risk: move.best_risk,
    win: move.best_win,
    reason: move.best_reason,
    progress: move.best_progress,
  };
  const [low = 0, high = 0] = move.cost_interval ?? [];
  return (
    <section class="viewer-weighed" aria-label={text.weighing}>
      <dl>
        {(costly ? [played, best] : [played]).map((each) => (
          <div key={each.name}>
            <dt>
              <b>{each.name}</b>{" "}
              <span>{`${text.risk} ${formatRisk(each.risk)} · ${text.wins} ${formatRisk(each.win)}`}</span>
            </dt>
            <dd>{describeReason(each)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        {move.exact
          ? text.exact
          : text.estimated({ low: formatPoints(Math.max(low, 0)), high: formatPoints(high) })}
      </p>
    </section>
  );
}

/** Compares the coming guess with the best move, while the viewer stands just before it. */
export function ComingGuess({
  moves,
  playback,
  view,
}: {
  moves: ReviewedMove[];
  playback: Playback;
  view: BoardView;
}) {
  const { played, playing } = playback.moment.value;
  const coming = playback.timeline.nextMove(played) - 1;
  const move = playing ? undefined : moves.find(({ event }) => event === coming && event >= played);
  return move?.grade ? <Weighed move={move as Required<ReviewedMove>} view={view} /> : null;
}
