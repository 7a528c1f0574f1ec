import { type Cell, type Rect, Tile } from "../../engine/types";
import { drawMark, isBadge } from "../art/marks";
import { OddsChips } from "../art/odds";
import { newPen } from "../art/sprites";
import { cellsIn, type Placement, showsPictures, toScreen } from "../camera";
import { bounds, clipped, contains, forEachCell, same, sizeOf } from "../rect";
import type { Decorations, MarkKind } from "../types";
import { type Changes, type Frame, resize } from "./renderer";

/** In CSS pixels: marks stay this large when the cells are smaller. */
const smallestMark = 12;
/** Odds fade to this while a proof is lit, so that it stands out. */
const oddsBesideProof = 0.55;

/** Draws the decorations and the keyboard cursor on a canvas of their own, over either renderer's. */
export class Overlay {
  private readonly pen = newPen(0, 0);
  readonly canvas = this.pen.canvas;
  private readonly layers = new Map<string, Decorations>();
  private chips: OddsChips | undefined;
  private last: (Pick<Frame, "at" | "art" | "zooming"> & { cursor: Cell | null }) | undefined;

  /** False if that changes nothing. */
  set(layer: string, decorations: Decorations | null): boolean {
    if (decorations) this.layers.set(layer, decorations);
    else if (!this.layers.delete(layer)) return false;
    this.last = undefined;
    return true;
  }

  /** What the decorations say of one cell, for screen readers. */
  at([col, row]: Cell): { marks: MarkKind[]; odds: number } {
    const layers = [...this.layers.values()];
    const marks = layers.flatMap((layer) => layer.marks ?? []);
    const odds = layers.find((layer) => layer.odds && contains(layer.odds.window, col, row))?.odds;
    return {
      marks: marks.filter(({ cell }) => cell[0] === col && cell[1] === row).map(({ kind }) => kind),
      odds: odds ? oddsAt(odds, col, row) : Number.NaN,
    };
  }

  draw(frame: Frame, changes: Changes, cursor: Cell | null): void {
    const { source, at, art, zooming } = frame;
    if (same(this.last, { at, art, zooming, cursor }) && !changes.cells) return;
    this.last = { at, art, zooming, cursor };
    this.canvas.hidden = this.layers.size === 0 && !cursor;
    if (this.canvas.hidden) return;
    resize(this.canvas, at);
    this.pen.clearRect(0, 0, at.width, at.height);
    const visible = cellsIn(at, bounds(at), source.board);
    const layers = [...this.layers.values()];
    const size = Math.max(at.scale, smallestMark * at.ratio);
    const mark = (kind: Parameters<typeof drawMark>[1], [col, row]: Cell, side = size): void => {
      const [x, y] = toScreen(at, col + 0.5, row + 0.5);
      if (contains(visible, col, row)) drawMark(this.pen, kind, x - side / 2, y - side / 2, side);
    };
    const marks = layers.flatMap((layer) => layer.marks ?? []);
    const paintAll = (level: "paint" | "paintOver"): void => {
      for (const layer of layers) {
        this.pen.save();
        layer[level]?.(this.pen, at, visible);
        this.pen.restore();
      }
    };
    paintAll("paint");
    for (const { odds } of layers) if (odds && showsPictures(at)) this.drawOdds(odds, marks, frame, visible);
    for (const { kind, cell, small, supposed } of marks) {
      this.pen.globalAlpha = supposed ? 0.6 : 1;
      mark(kind, cell, small ? 0.7 * size : size);
    }
    this.pen.globalAlpha = 1;
    paintAll("paintOver");
    for (const { trail } of layers) if (trail) this.drawTrail(trail, at);
    if (cursor) mark("cursor", cursor);
  }

  private drawOdds(odds: Odds, marks: Marks, { source, at, art, zooming }: Frame, visible: Rect): void {
    if (this.chips?.look !== art.look || (this.chips.size !== at.scale && !zooming))
      this.chips = new OddsChips(at.scale, at.ratio, art.look);
    const badged = new Set(marks.filter(({ kind }) => isBadge(kind)).map(({ cell }) => String(cell)));
    this.pen.globalAlpha = marks.some(({ kind }) => kind === "clue") ? oddsBesideProof : 1;
    const { chips } = this;
    const tiles = source.tiles();
    forEachCell(clipped(odds.window, visible), (col, row) => {
      const probability = oddsAt(odds, col, row);
      const tile = tiles[row * source.board.width + col];
      if (Number.isNaN(probability) || (tile !== Tile.covered && tile !== Tile.question)) return;
      if (badged.size > 0 && badged.has(String([col, row]))) return;
      this.pen.drawImage(chips.of(probability), ...toScreen(at, col, row), at.scale, at.scale);
    });
  }

  private drawTrail({ points, pressed }: NonNullable<Decorations["trail"]>, at: Placement): void {
    const { pen } = this;
    const path = points.map(([col, row]) => toScreen(at, col, row));
    const tip = path.at(-1);
    if (!tip) return;
    pen.save();
    pen.strokeStyle = "#e5307a";
    pen.lineCap = "round";
    path.forEach((point, index) => {
      const freshness = (index + 1) / path.length;
      pen.globalAlpha = 0.15 + 0.75 * freshness;
      pen.lineWidth = (1 + 2 * freshness) * at.ratio;
      pen.beginPath();
      pen.moveTo(...(path[index - 1] ?? point));
      pen.lineTo(...point);
      pen.stroke();
    });
    pen.globalAlpha = 1;
    pen.translate(...tip);
    pen.scale(at.ratio, at.ratio);
    pen.lineWidth = 2.5;
    if (pressed) pen.stroke(new Path2D("M0-9a9 9 0 1 0 .01 0Z"));
    const arrow = new Path2D("M0 0V17l4.2-3.8 2.8 6.3 2.8-1.2-2.8-6.1H12.5Z");
    // In the trail's colour, so that nobody takes it for their own pointer.
    pen.fillStyle = pen.strokeStyle;
    pen.strokeStyle = "#ffffff";
    pen.lineJoin = "round";
    pen.stroke(arrow);
    pen.fill(arrow);
    pen.restore();
  }
}

type Marks = NonNullable<Decorations["marks"]>;
type Odds = NonNullable<Decorations["odds"]>;

function oddsAt({ window, probabilities }: Odds, col: number, row: number): number {
  return probabilities[(row - window.top) * sizeOf(window).width + col - window.left] ?? Number.NaN;
}
