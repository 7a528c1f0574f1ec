import "./result.css";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView } from "../../board/types";
import { formatNumber, formatSeconds } from "../../i18n/format";
import { names } from "../../i18n/names";
import type { FinishedGame } from "../../replay/finished";
import { useStore } from "../../storage/store";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icon";
import { fatalCell } from "../fatal";
import type { LossVerdict, ResultLine } from "../hooks";
import { newGame } from "../new-game";
import type { Table } from "../table";
import { words } from "../words";
import { type Figure, GameFigures } from "./figures";
import { CloseSheet } from "./sheet";

function figuresOf({ status, header, bbbv }: FinishedGame): Figure[] {
  const time: Figure = [words().time, `${formatSeconds(status.timeMs)} ${names().seconds}`];
  const board: Figure = ["3BV", formatNumber(bbbv)];
  if (status.phase === "won") {
    return [time, board, ["3BV/s", status.timeMs > 0 ? formatNumber((bbbv * 1000) / status.timeMs, 3) : "–"]];
  }
  const safeCells = Math.max(1, header.width * header.height - header.mines);
  return [time, board, [words().cleared, `${Math.floor((status.openedCells * 100) / safeCells)}%`]];
}

/** Where the report would hide the fatal mine, it goes to the top of the board instead. */
function useClearOfMine(report: RefObject<HTMLElement | null>, table: Table, view: BoardView): void {
  useLayoutEffect(() => {
    const card = report.current;
    if (!card || table.phase.get() !== "lost") return;
    const fatal = fatalCell(table.game);
    const observer = new ResizeObserver(() => {
      const { top, left, right, height } = card.getBoundingClientRect();
      if (height === 0) return;
      const mine = view.boxOf(fatal);
      if (mine.bottom > top && mine.right > left && mine.left < right) {
        const well = card.closest(".game")?.querySelector(".well");
        card.style.setProperty("--board-top", `${well?.getBoundingClientRect().top}px`);
        card.classList.add("above");
      }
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
  lines: ResultLine[];
  onReview: (game: FinishedGame) => void;
}

export function Result({ table, view, game, loss, lines, onReview }: ResultProps) {
  const ranking = useStore(table.dealer.ranking);
  const report = useRef<HTMLDivElement>(null);
  const [closed, setClosed] = useState(false);
  const text = words();
  const won = game.status.phase === "won";
  const outcome = won ? text.won : text.lost;
  const verdict = won ? undefined : loss?.describe();
  const figures = figuresOf(game);
  const aids = (["hint", "undo", "retry", "pause"] as const).filter((aid) => game.header.aids[aid]);
  useClearOfMine(report, table, view);
  useEffect(() => view.announce([outcome, ...figures.map((figure) => figure.join(" "))].join(", ")), []);
  return (
    <section class={`card result ${game.status.phase}`}>
      <div class="card sheet covers-board result-report" ref={report} hidden={closed}>
        <div class="row result-head">
          <div class="row result-verdict">
            <h2 aria-live="polite">{verdict ?? outcome}</h2>
            {!won && loss?.show && <Button onClick={loss.show}>{loss.found ? text.showIt : text.why}</Button>}
          </div>
          {verdict && <span class="visually-hidden">{outcome}</span>}
          {[...new Set(aids.map((aid) => text.aids[aid]))].map((aid) => (
            <span key={aid} class="badge" title={text.notForRecords}>
              {aid}
            </span>
          ))}
        </div>
        <GameFigures class="result-figures" figures={figures} />
        {ranking && <ranking.ResultLine game={game} />}
        {lines.map((Line, place) => (
          <Line key={place} game={game} />
        ))}
        <CloseSheet onClose={() => setClosed(true)} />
      </div>
      <div class="result-actions">
        <Button kind="primary" onClick={() => newGame(table)}>
          {text.newGame}
        </Button>
        {!won && (
          <Button icon={icons.undo} onClick={() => table.undo()}>
            {text.undo}
          </Button>
        )}
        <Button icon={icons.play} onClick={() => onReview(game)}>
          {text.review}
        </Button>
      </div>
    </section>
  );
}
