import { formatNumber, formatSeconds } from "../../i18n/format";
import { names } from "../../i18n/names";
import type { FinishedGame } from "../../replay/finished";
import { useStore } from "../../storage/store";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icon";
import { newGame } from "../new-game";
import type { Table } from "../table";
import { words } from "../words";

function figuresOf({ status, header, bbbv }: FinishedGame): [label: string, value: string][] {
  const time: [string, string] = [words().time, `${formatSeconds(status.timeMs)} ${names().seconds}`];
  const board: [string, string] = ["3BV", formatNumber(bbbv)];
  if (status.phase === "won") {
    return [time, board, ["3BV/s", status.timeMs > 0 ? formatNumber((bbbv * 1000) / status.timeMs, 3) : "–"]];
  }
  const safeCells = Math.max(1, header.width * header.height - header.mines);
  return [time, board, [words().cleared, `${Math.floor((status.openedCells * 100) / safeCells)}%`]];
}

interface ResultProps {
  table: Table;
  game: FinishedGame;
  onReview: (game: FinishedGame) => void;
}

export function Result({ table, game, onReview }: ResultProps) {
  const ResultLine = useStore(table.dealer.ranking)?.ResultLine;
  const text = words();
  const won = game.status.phase === "won";
  const aids = (["hint", "undo", "retry", "pause"] as const).filter((aid) => game.header.aids[aid]);
  return (
    <section class={`card result ${game.status.phase}`}>
      <div class="row result-head">
        <h2>{won ? text.won : text.lost}</h2>
        {[...new Set(aids.map((aid) => text.aids[aid]))].map((aid) => (
          <span key={aid} class="badge" title={text.notForRecords}>
            {aid}
          </span>
        ))}
      </div>
      <dl class="result-figures">
        {figuresOf(game).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {ResultLine && <ResultLine game={game} />}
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

/** One sentence for screen readers. */
export function describeResult(game: FinishedGame): string {
  const figures = figuresOf(game).map((figure) => figure.join(" "));
  return [game.status.phase === "won" ? words().won : words().lost, ...figures].join(", ");
}
