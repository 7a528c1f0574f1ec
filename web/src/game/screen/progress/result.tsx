import { study } from "../../../engine/study";
import "./result.css";
import type { RefObject } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "#words/game";
import { words as progressWords } from "#words/progress";
import { isLarge } from "../../../board/fit";
import type { BoardView } from "../../../board/types";
import { formatNumber, formatProgress } from "../../../i18n/format";
import { describeSeconds } from "../../../i18n/names";
import type { FinishedGame } from "../../../replay/finished";
import { type Standing, standingOf } from "../../../replay/standing";
import { Button } from "../../../ui/button";
import { Icon, icons } from "../../../ui/icon";
import { useAnswer } from "../../../ui/use-answer";
import { fatalCell } from "../../fatal";
import type { LossVerdict, ResultLine } from "../../hooks";
import { newGame } from "../../new-game";
import { quickRace, raceAt } from "../../racing";
import { clicksOf, shareCleared } from "../../snapshot";
import type { Table } from "../../table";
import { CloseSheet, shield } from "../sheet";
import { ChallengeFriend } from "./challenge";
import { type Figure, Figures, paceFigure, speedFigures, standingFigures } from "./figures";
import { againstBest, describeWin } from "./verdict";

function Measures({ game: { status, header, bbbv, replay } }: { game: FinishedGame }) {
  const won = status.phase === "won";
  // How much of a lost board was solved takes playing it again, which on a large one would hold up its review.
  const { value } = useAnswer(
    useCallback(async () => (won || isLarge(header) ? null : study.call("measure", { replay })), []),
  );
  const solved = won ? bbbv : (value?.solved_bbbv ?? null);
  const figures: Figure[] = [
    ["3BV", `${value ? `${formatNumber(value.solved_bbbv)} / ` : ""}${formatNumber(bbbv)}`],
    ...speedFigures({ bbbv: solved, timeMs: status.timeMs, clicks: clicksOf(status) }, 3),
  ];
  if (value?.estimated_time_ms) figures.push(paceFigure(value.estimated_time_ms));
  return <Figures inline figures={figures} />;
}

function Time({
  game: { status, header },
  standing,
}: {
  game: FinishedGame;
  standing: Standing | undefined;
}) {
  const cleared = progressWords().cleared({ share: formatProgress(shareCleared(status, header)) });
  return (
    <p class="result-time">
      <span class="visually-hidden">{words().time}</span>
      <strong>{describeSeconds(status.timeMs)}</strong>
      <span class="muted">
        {status.phase === "won" ? standing && againstBest(standing, status.timeMs) : cleared}
      </span>
    </p>
  );
}

function Aids({ game, raced }: { game: FinishedGame; raced: boolean }) {
  const text = progressWords();
  const used = (["hint", "undo", "retry", "pause"] as const).filter((aid) => game.header.aids[aid]);
  if (used.length === 0) return null;
  return (
    <p class="result-aids muted">
      {[...new Set(used.map((aid) => text.aids[raced && aid === "retry" ? "race" : aid]))].map((aid) => (
        <span key={aid} class="badge">
          {aid}
        </span>
      ))}
      {text.notForRecords}
    </p>
  );
}

/** Where the report would hide the fatal mine, it goes to the top of the board instead. */
function useClearOfMine(report: RefObject<HTMLElement | null>, table: Table, view: BoardView): void {
  useLayoutEffect(() => {
    const card = report.current;
    if (!card || table.phase.value !== "lost") return;
    const fatal = fatalCell(table.game);
    const observer = new ResizeObserver(() => {
      const { top, left, right, height } = card.getBoundingClientRect();
      if (height === 0) return;
      const mine = view.boxOf(fatal);
      const well = card.closest(".game")?.querySelector(".well");
      card.style.setProperty("--board-top", `${well?.getBoundingClientRect().top}px`);
      if (mine.bottom > top && mine.right > left && mine.left < right) card.classList.add("above");
      view.bringIntoView([fatal]);
    });
    observer.observe(card);
    return () => observer.disconnect();
  }, []);
}

interface ResultProps {
  table: Table;
  view: BoardView;
  game: FinishedGame;
  loss: LossVerdict | null;
  GuessesLine: ResultLine;
  lines: ResultLine[];
  onReview: (game: FinishedGame) => void;
}

export default function Result({ table, view, game, loss, GuessesLine, lines, onReview }: ResultProps) {
  const report = useRef<HTMLDivElement>(null);
  const [closed, setClosed] = useState(false);
  const { value: standing, error: noHistory } = useAnswer(useCallback(() => standingOf(game), []));
  const text = progressWords();
  const { phase, timeMs } = game.status;
  const won = phase === "won";
  const outcome = won ? text.won : text.lost;
  const verdict = won ? standing && describeWin(standing) : loss?.describe();
  const isBest = standing?.place === 1;
  const race = raceAt(table);
  useClearOfMine(report, table, view);
  useEffect(() => {
    if (isBest) view.celebrate();
  }, [isBest]);
  useEffect(() => view.announce(`${outcome} ${words().time} ${describeSeconds(timeMs)}`), []);
  return (
    <section class={`card result ${phase} ${isBest ? "best" : ""}`}>
      <div class="card sheet covers-board result-report timed" ref={report} hidden={closed}>
        {verdict && <span class="visually-hidden">{outcome}</span>}
        <div class="result-verdict">
          {won && <Icon path={isBest ? icons.trophy : icons.check} />}
          <h2 aria-live="polite">{verdict ?? outcome}</h2>
          {!won && loss?.show && <Button onClick={loss.show}>{loss.found ? text.showIt : text.why}</Button>}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a low window, also by keys. */}
        <div class="result-body" tabIndex={0}>
          <div class="result-head">
            <Time game={game} standing={standing} />
            {/* After a loss, Undo has its place among the three buttons. */}
            {!won && <ChallengeFriend brief replay={game.replay} />}
          </div>
          <GuessesLine game={game} />
          {noHistory === undefined && !race && (
            <Figures figures={standingFigures(isBest ? { ...standing, bestMs: timeMs } : standing)} />
          )}
          <Aids game={game} raced={race !== null} />
          {lines.map((Line, place) => (
            <Line key={place} game={game} />
          ))}
          <Measures game={game} />
        </div>
        <CloseSheet onClose={() => setClosed(true)} />
      </div>
      <div class="result-actions timed" onClickCapture={({ currentTarget }) => shield(currentTarget)}>
        <Button kind="primary" onClick={race?.quick ? quickRace : () => newGame(table)}>
          {race?.quick ? text.nextRace : words().newGame}
        </Button>
        {!won && <Button onClick={() => table.undo()}>{text.undo}</Button>}
        <Button onClick={() => onReview(game)}>{text.review}</Button>
        {won && <ChallengeFriend replay={game.replay} />}
      </div>
    </section>
  );
}
