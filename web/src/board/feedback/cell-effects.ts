import { type Cell, Tile } from "../../engine/types";
import { fillStar } from "../art/look";
import { drawSprite } from "../art/sprites";
import { toScreen } from "../camera";
import { type Canvas, type Effect, easeOut } from "./effect";

const flash = "#fff3c4";
const fire = "#ff7a2e";

/** `share` shrinks it about the cell's middle. */
function drawTile({ pen, at, sprites }: Canvas, tile: number, [col, row]: Cell, share = 1): void {
  const [x, y] = toScreen(at, col + (1 - share) / 2, row + (1 - share) / 2);
  drawSprite(pen, sprites(), tile, x, y, at.scale * share);
}

/** Has `draw` work in cells, with the origin in the middle of this one. */
function about({ pen, at }: Canvas, [col, row]: Cell, draw: () => void): void {
  pen.setTransform(at.scale, 0, 0, at.scale, ...toScreen(at, col + 0.5, row + 0.5));
  draw();
  pen.resetTransform();
}

/** `lift` is in cells, and `stretch` makes it taller and thinner about its foot. */
function drawFlag(canvas: Canvas, cell: Cell, lift: number, stretch: number): void {
  const { pen, look } = canvas;
  about(canvas, cell, () => {
    pen.translate(0, 0.3 - lift);
    pen.scale(1 / 32 / stretch, stretch / 32);
    pen.translate(-16, -25.6);
    pen.lineCap = pen.lineJoin = "round";
    look.flag(pen, look.colours.coveredInk);
  });
}

function strokeRing({ pen }: Canvas, colour: string, radius: number, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** The cover shrinks away. At the pointer it is faint from the start, so the number can be read at once. */
export const uncovering = (cell: Cell, atPointer: boolean): Effect => ({
  durationMs: atPointer ? 110 : 150,
  draw(canvas, progress) {
    const gone = Math.max(0, progress);
    canvas.pen.globalAlpha = (atPointer ? 0.45 : 1) * (1 - gone * gone);
    drawTile(canvas, Tile.covered, cell, 1 - 0.85 * gone);
  },
});

/** It drops for the first part of the time, and then springs back from the landing. */
export const flagLanding = (cell: Cell): Effect => ({
  durationMs: 230,
  draw(canvas, progress) {
    const landing = 0.35;
    drawTile(canvas, Tile.covered, cell);
    if (progress < 0) return;
    const fall = Math.min(1, progress / landing);
    const settled = Math.max(0, progress - landing) / (1 - landing);
    const stretch = fall < 1 ? 1.2 : 1 - 0.3 * (1 - settled) * Math.cos(1.5 * Math.PI * settled);
    drawFlag(canvas, cell, 0.4 * (1 - fall * fall), stretch);
  },
});

export const flagLifting = (cell: Cell): Effect => ({
  durationMs: 140,
  draw(canvas, progress) {
    canvas.pen.globalAlpha = 0.7 * (1 - progress);
    drawFlag(canvas, cell, 0.6 * easeOut(progress), 1);
  },
});

/** It looks as it did `before` until its turn comes. */
export const mineGoingOff = (cell: Cell, before: number): Effect => ({
  durationMs: 340,
  draw(canvas, progress) {
    if (progress < 0) return drawTile(canvas, before, cell);
    const { pen } = canvas;
    const spread = easeOut(progress);
    about(canvas, cell, () => {
      pen.globalAlpha = 1 - progress;
      strokeRing(canvas, fire, 0.4 + 0.6 * spread, 0.14 * (1 - progress));
      pen.globalAlpha = Math.max(0, 1 - (1.3 * progress) ** 2);
      pen.rotate(cell[0] + 2 * cell[1]);
      const size = 0.45 + 0.35 * spread;
      fillStar(pen, fire, 8, size, 0.55 * size);
      fillStar(pen, flash, 8, 0.6 * size, 0.35 * size);
    });
  },
});

/** The fatal mine's shock wave and sparks. */
export const blast = (cell: Cell): Effect => ({
  durationMs: 620,
  draw(canvas, progress) {
    const { pen } = canvas;
    const [spread, left] = [easeOut(progress), 1 - progress];
    about(canvas, cell, () => {
      pen.globalAlpha = 0.55 * left;
      strokeRing(canvas, canvas.look.colours.blast, 0.6 + 4.5 * spread, 0.7 * left);
      pen.globalAlpha = Math.min(1, 2 * left);
      const sparks = 14;
      for (let spark = 0; spark < sparks; spark++) {
        pen.rotate((2 * Math.PI) / sparks);
        pen.fillStyle = spark % 2 ? fire : "#ffc233";
        pen.fillRect(0.5 + spread * (1.4 + 0.7 * (spark % 3)), -0.06 * left, 0.55 * left, 0.14 * left);
      }
      pen.globalAlpha = Math.max(0, 1 - 2.5 * progress);
      fillStar(pen, fire, 10, 0.8 + 1.2 * spread, 0.5 + 0.6 * spread);
      fillStar(pen, flash, 10, 0.5 + 0.8 * spread, 0.3 + 0.4 * spread);
    });
  },
});
