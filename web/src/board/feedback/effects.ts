// Animations, on a canvas of their own over either renderer's. The board beneath is already in its final state.

import { type Cell, Tile } from "../../engine/types";
import { newPen } from "../art/sprites";
import { showsPictures } from "../camera";
import { bounds, clipped } from "../rect";
import { type Frame, outline, resize } from "../render/renderer";
import type { Point } from "../types";
import { confetti, fireworks, glint } from "./celebration";
import { blast, flagLanding, flagLifting, mineGoingOff, uncovering } from "./cell-effects";
import type { Cue } from "./cues";
import type { Effect } from "./effect";
import { type Change, isOpened } from "./sight";

/** More than this would cost a frame too much, and be too small to follow. */
const mostCells = 1200;
const rippleMsPerCell = 22;
/** However wide an opening, all its numbers can be read this soon. */
const longestRippleMs = 190;
/** A chord's cells are this near, and start at once. */
const near = 1.6;

interface Running {
  effect: Effect;
  start: number;
}

const distance = ([col, row]: Cell, [x, y]: Point): number => Math.hypot(col + 0.5 - x, row + 0.5 - y);

/** Where a move began: at the pointer if that is among its cells, and otherwise in their middle. */
function originOf(changes: Change[], aim: Point | null): Point {
  const fatal = changes.find(({ now }) => now === Tile.exploded)?.cell;
  if (fatal) return [fatal[0] + 0.5, fatal[1] + 0.5];
  if (aim && changes.some(({ cell }) => distance(cell, aim) < 2)) return aim;
  const mean = (axis: 0 | 1): number =>
    changes.reduce((sum, { cell }) => sum + cell[axis], 0) / changes.length;
  return [mean(0) + 0.5, mean(1) + 0.5];
}

export class Effects {
  private readonly pen = newPen(0, 0);
  /** A cell has one at most, so that a later move ends what an earlier one began. */
  private readonly ofCells = new Map<string, Running>();
  private overAll: Running[] = [];

  constructor(surface: HTMLElement) {
    Object.assign(this.pen.canvas, { className: "board-effects", hidden: true });
    // Under the marks, which must stay readable.
    surface.querySelector("canvas")?.after(this.pen.canvas);
  }

  add(changes: Change[], cue: Cue, aim: Point | null, now: number): void {
    const origin = originOf(changes, aim);
    const outwards =
      changes.length > mostCells
        ? []
        : changes.toSorted((a, b) => distance(a.cell, origin) - distance(b.cell, origin));
    const farthest = outwards.findLast(isOpened);
    const pace = Math.min(
      rippleMsPerCell,
      longestRippleMs / (farthest ? distance(farthest.cell, origin) : 1),
    );
    const delays = cue.kind === "loss" ? [...cue.delays] : [];
    for (const change of outwards) {
      const { cell, before, now: tile } = change;
      const wait = Math.max(0, distance(cell, origin) - near) * pace;
      const start = (effect: Effect, delay = 0) =>
        this.ofCells.set(String(cell), { effect, start: now + delay });
      this.ofCells.delete(String(cell));
      if (isOpened(change)) start(uncovering(cell, wait === 0), wait);
      else if (tile === Tile.mine) start(mineGoingOff(cell, before), delays.shift());
      else if (tile === Tile.flag)
        start(flagLanding(cell), cue.kind === "win" ? 30 * distance(cell, origin) : 0);
      else if (before === Tile.flag && tile !== Tile.wrongFlag) start(flagLifting(cell));
    }
    for (const { cell, now: tile } of changes)
      if (tile === Tile.exploded) this.overAll.push({ effect: blast(cell), start: now });
    if (cue.kind === "win")
      this.overAll.push({ effect: glint, start: now }, { effect: confetti(90, false), start: now + 80 });
  }

  celebrateBest(now: number): void {
    this.overAll.push(
      { effect: confetti(140, true), start: now + 450 },
      ...fireworks().map((effect, place) => ({ effect, start: now + 500 + 260 * place })),
    );
  }

  clear(): void {
    this.ofCells.clear();
    this.overAll = [];
    this.pen.canvas.hidden = true;
  }

  /** True while there is more to come. */
  draw(frame: Frame, now: number): boolean {
    const { pen } = this;
    const isOver = ({ effect, start }: Running): boolean => now >= start + effect.durationMs;
    for (const [cell, running] of this.ofCells) if (isOver(running)) this.ofCells.delete(cell);
    this.overAll = this.overAll.filter((running) => !isOver(running));
    pen.canvas.hidden = this.ofCells.size + this.overAll.length === 0;
    if (pen.canvas.hidden) return false;

    const { at, art, zooming } = frame;
    if (!showsPictures(at)) this.ofCells.clear();
    resize(pen.canvas, at);
    pen.resetTransform();
    pen.clearRect(0, 0, at.width, at.height);
    const board = clipped(outline(frame), bounds(at));
    const scene = {
      pen,
      at,
      board,
      look: art.look,
      sprites: () => (zooming ? art.near(at.scale) : art.exact(at.scale)),
    };
    // What waits its turn is drawn first, under its neighbours' flashes.
    const all = [...this.ofCells.values()].reverse().concat(this.overAll);
    for (const { effect, start } of all) {
      pen.globalAlpha = 1;
      effect.draw(scene, (now - start) / effect.durationMs);
    }
    return true;
  }
}
