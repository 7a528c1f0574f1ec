// As many puzzles as three minutes and three mistakes allow.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { words } from "#words/learn";
import type { BoardView } from "../../board/types";
import type { Puzzle } from "../../engine/types";
import { useLayer } from "../../explain/hooks";
import { marked } from "../../explain/proof/walk";
import { formatClock } from "../../game/clock";
import { describeError } from "../../i18n/errors";
import { randomId } from "../../storage/random";
import { Button } from "../../ui/button";
import { Gauge } from "../../ui/gauge";
import { Icon, icons } from "../../ui/icon";
import { hrefOf } from "../../ui/route";
import { findPuzzle } from "../calls";
import { type Attempt, begin, pick } from "../exercise/attempt";
import { usePuzzleBoard } from "../exercise/board";
import { Exercise, Pencil, Question } from "../exercise/exercise";
import { type InSeries, seriesStart, useSeries } from "../exercise/series";
import { BoardFrame, Heading } from "../frame";
import { learnIcons } from "../icons";
import { note, useFacts } from "../journal";
import { type Place, usePlace } from "../place";
import { Poster } from "../poster";

const lengthMs = 180_000;
const mistakesAllowed = 3;
/** How many puzzles come before each rise in difficulty. */
const rises = [4, 14, 20, 25];
/** The verdict shows for so long, which also keeps a double tap off the next puzzle. */
const verdictMs = { right: 300, wrong: 1100 };

interface Answered {
  puzzle: Puzzle;
  solved: boolean;
}

/** Among the results, `attempt` is at the puzzle that the player is looking at again. */
interface InRush extends InSeries {
  stage: "rules" | "running" | "results";
  answers: Answered[];
  bestBefore: number;
  /** Since 1970, so that leaving does not stop the clock; null until the first puzzle shows. */
  endsAtMs: number | null;
}

const start: InRush = { ...seriesStart, stage: "rules", answers: [], bestBefore: 0, endsAtMs: null };

const scoreOf = (answers: Answered[]): number => answers.filter(({ solved }) => solved).length;

export function useBestRush(): number {
  return (useFacts("rush") ?? []).reduce((best, { score }) => Math.max(best, score), 0);
}

function Flash({ attempt: { puzzle, state, chosen }, view }: { attempt: Attempt; view: BoardView }) {
  const decorations = useMemo(() => {
    if (!chosen) return null;
    const wrong = [...marked("safe", puzzle.answers), ...marked("conflict", [chosen])];
    return { marks: state === "right" ? marked("safe", [chosen]) : wrong };
  }, [chosen]);
  useLayer(view, "answer", decorations);
  return null;
}

function Running({ best, rush }: { best: number; rush: Place<InRush> }) {
  const text = words();
  const { attempt, answers, endsAtMs } = rush.value;
  const puzzle = attempt?.puzzle;
  const { error, next } = useSeries(rush, (index) =>
    findPuzzle({ difficulty: 1 + rises.filter((rise) => index >= rise).length }),
  );
  const end = (): void => rush.update({ stage: "results", attempt: null });
  const timeLeft = (): number => Math.min((endsAtMs ?? Infinity) - Date.now(), lengthMs);
  const mistakes = answers.length - scoreOf(answers);
  const { place, view } = usePuzzleBoard(puzzle, (action, cell) => {
    if (attempt?.state !== "asking" || timeLeft() <= 0) return;
    const after = pick(attempt, action, cell);
    rush.update({ attempt: after });
    if (!after.outcome) return;
    const { solved } = after.outcome;
    rush.update({ answers: [...answers, { puzzle: after.puzzle, solved }] });
    // At once, since a closed tab gives no later chance.
    const score = scoreOf(answers) + 1;
    if (solved && score > best) note("rush", { id: randomId(), score });
    view?.announce(solved ? text.right.safe : text.wrong);
  });
  useEffect(() => {
    if (attempt?.state !== "right" && attempt?.state !== "wrong") return;
    const timer = setTimeout(mistakes < mistakesAllowed ? next : end, verdictMs[attempt.state]);
    return () => clearTimeout(timer);
  }, [attempt?.state, puzzle]);

  const [leftMs, setLeftMs] = useState(lengthMs);
  useLayoutEffect(() => {
    if (!puzzle) return;
    if (endsAtMs === null) return rush.update({ endsAtMs: Date.now() + lengthMs });
    const tick = (): void => (timeLeft() > 0 ? setLeftMs(Math.ceil(timeLeft() / 1000) * 1000) : end());
    const timer = setInterval(tick, 200);
    tick();
    place.well.current?.querySelector<HTMLElement>("[role=grid]")?.focus();
    return () => clearInterval(timer);
  }, [puzzle !== undefined, endsAtMs]);

  const heading = (
    <Heading title={text.rush} back={hrefOf("learn")}>
      <Gauge icon={learnIcons.bolt} label={text.timeLeft} value={formatClock(leftMs)} />
    </Heading>
  );
  const stop = <Button onClick={end}>{text.endRush}</Button>;
  return (
    <BoardFrame
      kind="puzzle"
      heading={heading}
      place={place}
      state={attempt?.state ?? "waiting"}
      actions={stop}
    >
      {error !== undefined && <p class="problem">{describeError(error)}</p>}
      {attempt && <Question puzzle={attempt.puzzle} />}
      {attempt && view && <Pencil attempt={attempt} view={view} lit={false} />}
      {attempt && view && <Flash attempt={attempt} view={view} />}
      <div class="row spread">
        <b class="rush-score" role="img" aria-label={text.score({ solved: scoreOf(answers) })}>
          {scoreOf(answers)}
        </b>
        <span
          class="rush-strikes"
          role="img"
          aria-label={text.mistakes({ made: mistakes, allowed: mistakesAllowed })}
        >
          {Array.from({ length: mistakesAllowed }, (_, index) => (
            <i key={index} class={index < mistakes ? "rush-pip missed" : "rush-pip"}>
              {index < mistakes && <Icon path={icons.close} />}
            </i>
          ))}
        </span>
      </div>
      <progress class="lab-bar" max={lengthMs} value={leftMs} aria-label={text.timeLeft} />
    </BoardFrame>
  );
}

export function Rush() {
  const text = words();
  const best = useBestRush();
  const rush = usePlace("rush", start);
  const { stage, attempt } = rush.value;
  if (stage === "running") return <Running best={best} rush={rush} />;
  const heading = <Heading title={text.rush} back={hrefOf("learn")} />;
  if (attempt) {
    return (
      <Exercise
        heading={heading}
        attempt={attempt}
        onChange={(changed) => rush.update({ attempt: changed })}
        nextLabel={text.toResults}
        onNext={() => rush.update({ attempt: null })}
      />
    );
  }
  const last = stage === "results" ? rush.value : undefined;
  const score = last && scoreOf(last.answers);
  return (
    <div class="screen learn narrow">
      {heading}
      <Poster icon={learnIcons.bolt} tint="amber">
        {last && <b class="rush-score">{score}</b>}
        <h2>
          {!last
            ? text.rushTitle
            : (score ?? 0) > last.bestBefore
              ? text.newBest
              : text.score({ solved: score ?? 0 })}
        </h2>
        <p class="muted">{last ? text.bestScore({ score: best }) : text.rushRules}</p>
        <Button kind="primary" onClick={() => rush.update({ ...start, stage: "running", bestBefore: best })}>
          {last ? text.again : text.start}
        </Button>
        {!last && best > 0 && <p class="muted">{text.bestScore({ score: best })}</p>}
      </Poster>
      {last && last.answers.length > 0 && (
        <section class="card stack">
          <p class="muted">{text.lookAgain}</p>
          <div class="row">
            {last.answers.map(({ puzzle, solved }, index) => (
              <button
                type="button"
                key={puzzle}
                class={`rush-pip ${solved ? "solved" : "missed"}`}
                aria-label={text.rushPuzzle({ number: index + 1, solved })}
                onClick={() => rush.update({ attempt: begin(puzzle) })}
              >
                <Icon path={solved ? icons.check : icons.close} />
              </button>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}
