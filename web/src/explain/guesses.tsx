// The chance to win, the best few guesses, and any cell beside the best.

import "./guesses.css";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { words as chanceWords } from "#words/chances";
import type { Pen } from "../board/art/glyphs";
import { type Placement, toScreen } from "../board/camera";
import { contains, forEachCell } from "../board/rect";
import type { BoardView } from "../board/types";
import { study } from "../engine/study";
import {
  type Cell,
  type Evaluation,
  type OddsAccount,
  type Position,
  Tile,
  type WeighedMove,
} from "../engine/types";
import { formatNumber } from "../i18n/format";
import { joinSentences, labelled } from "../i18n/join";
import { Button } from "../ui/button";
import { icons } from "../ui/icon";
import { useAnswer } from "../ui/use-answer";
import { useEvaluation, withBestGuess } from "./evaluation";
import { StagedHint, type StagedProps } from "./hint";
import { useLayer } from "./hooks";
import { marked } from "./proof/walk";
import { describeReason } from "./reasons";
import { describePlace, formatRisk } from "./words";

const isAt = (move: WeighedMove, cell: Cell | null | undefined): boolean =>
  String(move.cell) === String(cell);

/** The best three, and the safest, which is the one that a player would ask about. */
function bestFew({ status, moves }: Evaluation): WeighedMove[] {
  if (status !== "guess") return [];
  const least = Math.min(...moves.map(({ risk }) => risk));
  const safest = moves.find(({ risk }) => risk === least);
  return moves.filter((move, place) => move.risk < 1 && (place < 3 || move === safest));
}

/** The best has the hint's own mark. */
const labelOf = (place: number): string => "?BCD"[place] ?? "";

function labelPainter(moves: WeighedMove[]) {
  return (pen: Pen, at: Placement): void => {
    const side = Math.max(0.3 * at.scale, Math.min(12 * at.ratio, 0.6 * at.scale));
    pen.font = `700 ${0.85 * side}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    moves.slice(1).forEach(({ cell }, index) => {
      const [x, y] = toScreen(at, ...cell);
      pen.fillStyle = "#a85a00";
      pen.fillRect(x, y, side, side);
      pen.fillStyle = "#ffffff";
      pen.fillText(labelOf(index + 1), x + 0.5 * side, y + 0.55 * side);
    });
  };
}

function describeWin({ win, exact, interval }: Evaluation): string {
  const text = chanceWords();
  if (exact || !interval) return text.exactWin({ chance: formatRisk(win ?? 0) });
  const [low = 0, high = 1] = interval;
  const margin = 50 * (high - low);
  const decimals = margin < 1 ? 1 : 0;
  return text.likelyWin({ chance: formatRisk(win ?? 0, decimals), margin: formatNumber(margin, decimals) });
}

function describeCost(move: WeighedMove, estimated: boolean): string {
  const text = chanceWords();
  if (move.grade === "best") return text.asGood;
  return estimated
    ? text.worse
    : text.cost({ chance: formatRisk(move.win), points: formatNumber(100 * move.cost, 1) });
}

/** Steps through the ways in which the mines around a cell can lie. */
function Layouts({ view, account: { cells, layouts } }: { view: BoardView; account: OddsAccount }) {
  const text = chanceWords();
  const [index, setIndex] = useState(-1);
  const layout = layouts[index];
  const shown = useMemo(() => {
    if (!layout) return null;
    const mines = new Set(layout.mines.map(String));
    const marks = cells.flatMap((cell) => marked(mines.has(String(cell)) ? "mine" : "focus", [cell]));
    return { marks: marks.map((mark) => ({ ...mark, supposed: true })) };
  }, [layout]);
  useLayer(view, "layout", shown);
  if (!layout) return <Button onClick={() => setIndex(0)}>{text.showLayouts}</Button>;
  const step = (by: number) => () => setIndex((index + by + layouts.length) % layouts.length);
  return (
    <div class="guess-layouts">
      <Button icon={icons.back} label={text.previousLayout} onClick={step(-1)} />
      <span role="status">
        {text.layout({ index: index + 1, count: layouts.length, chance: formatRisk(layout.chance, 0) })}
      </span>
      <Button icon={icons.next} label={text.nextLayout} onClick={step(1)} />
    </div>
  );
}

interface Props {
  view: BoardView;
  position: Position;
  evaluation: Evaluation;
}

/** One cell beside the best, and where its odds come from. */
function Comparison({ view, position, evaluation, cell }: Props & { cell: Cell }) {
  const text = chanceWords();
  const known = evaluation.moves.find((move) => isAt(move, cell));
  const weighed = useEvaluation(known ? undefined : position, cell);
  const move = known ?? weighed?.moves.find((other) => isAt(other, cell));
  const { value: account, pending } = useAnswer(
    useCallback((signal) => study.call("explain_odds", { position, cell }, { signal }), [position, cell]),
  );
  useLayer(
    view,
    "compared",
    useMemo(() => ({ marks: marked("clue", [cell]) }), [cell]),
  );
  if (!move) return null;
  const { count, interior, layouts = [] } = (!pending && account) || {};
  const proven = move.risk === 0 || move.risk === 1;
  const sentences = [
    !proven && describeCost(move, evaluation.estimated),
    describeReason(move),
    !proven &&
      count &&
      text.minedIn({ mined: count.mined, layouts: count.layouts, whole: count.whole_board }),
    !proven &&
      !count &&
      interior &&
      text.interior({ cells: interior.cells, mines: formatNumber(interior.mines, 1) }),
  ];
  return (
    <>
      <p class="guess-reason">{joinSentences(sentences)}</p>
      {account && layouts.length > 1 && <Layouts key={String(cell)} view={view} account={account} />}
    </>
  );
}

interface GuessesProps extends Props {
  selected: Cell | null;
  onSelect: (cell: Cell | null) => void;
}

export function Guesses({ selected, onSelect, ...props }: GuessesProps) {
  const text = chanceWords();
  const { view, evaluation } = props;
  const { estimated } = evaluation;
  const moves = useMemo(() => bestFew(evaluation), [evaluation]);
  useLayer(
    view,
    "guesses",
    useMemo(() => ({ paintOver: labelPainter(moves) }), [moves]),
  );
  // A cell of the board is answered at the top, where a phone shows it. A row must not move under the pointer.
  const isListed = moves.some((move) => isAt(move, selected));
  const comparison = selected && <Comparison {...props} cell={selected} />;
  return (
    <div class="guesses">
      {!estimated && <p class="guess-chance">{describeWin(evaluation)}</p>}
      {selected && !isListed && comparison}
      {moves.length > 1 && (
        <table aria-label={text.guesses}>
          <thead>
            <tr>
              <th scope="col">{text.cell}</th>
              <th scope="col">{text.risk}</th>
              {!estimated && <th scope="col">{text.win}</th>}
            </tr>
          </thead>
          <tbody>
            {moves.map((move, place) => (
              <tr key={String(move.cell)}>
                <th scope="row">
                  <button
                    type="button"
                    aria-pressed={isAt(move, selected)}
                    onClick={() => onSelect(isAt(move, selected) ? null : move.cell)}
                  >
                    <b>{labelOf(place)}</b>
                    <span class="guess-place">{describePlace(move.cell)}</span>
                  </button>
                </th>
                <td>{formatRisk(move.risk)}</td>
                {!estimated && <td>{formatRisk(move.win)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {isListed && comparison}
      {!selected && moves[0] && (
        <p class="guess-reason">{labelled(text.whyBest, describeReason(moves[0]))}</p>
      )}
    </div>
  );
}

/** A mouse that only crosses the board selects nothing. */
const restMs = 250;

/** In a game a click would open the cell, so the mouse selects a covered one by resting on it. */
function useRestingMouse(view: BoardView, position: Position, select: (cell: Cell) => void): void {
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const selectAt = ({ clientX, clientY, target }: PointerEvent): void => {
      if (!(target instanceof Element && target.closest(".board-surface"))) return;
      forEachCell(view.visibleCells(), (...cell) => {
        const covered = (position.tiles[cell[1] * position.width + cell[0]] ?? 0) >= Tile.covered;
        if (covered && contains(view.boxOf(cell), clientX, clientY)) select(cell);
      });
    };
    const wait = (event: PointerEvent): void => {
      clearTimeout(timer);
      if (event.pointerType === "mouse") timer = setTimeout(selectAt, restMs, event);
    };
    addEventListener("pointermove", wait);
    return () => {
      removeEventListener("pointermove", wait);
      clearTimeout(timer);
    };
  }, [view, position]);
}

/** A hint that finds no safe move in a whole position. */
export default function WeighedHint({
  position,
  hint,
  notes,
  ...props
}: StagedProps & { position: Position }) {
  const evaluation = useEvaluation(position);
  const [selected, select] = useState<Cell | null>(null);
  useRestingMouse(props.view, position, select);
  const best = useMemo(() => withBestGuess(hint, evaluation), [hint, evaluation]);
  const guesses = evaluation && (
    <Guesses
      view={props.view}
      position={position}
      evaluation={evaluation}
      selected={selected}
      onSelect={select}
    />
  );
  return (
    <StagedHint
      {...props}
      hint={best}
      notes={
        <>
          {guesses}
          {notes}
        </>
      }
    />
  );
}
