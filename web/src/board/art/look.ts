// What a skin draws, and how a tile is put together from that.

import { Tile } from "../../engine/types";
import type { Theme } from "../types";
import { type Pen, write } from "./glyphs";
import type { Palette } from "./palette";

/** A skin in one theme. Grounds and digits fill a square of `size` pixels, and figures one of 32 units. */
export interface Look {
  colours: Palette;
  covered(pen: Pen, size: number): void;
  open(pen: Pen, size: number, fill: string): void;
  /** In the pen's stroke style. */
  digit(pen: Pen, digit: number, size: number): void;
  /** `ink` is for the pole. */
  flag(pen: Pen, ink: string): void;
  mine(pen: Pen): void;
}

export type Skin = Record<Theme, Look>;

export const hairline = (size: number): number => Math.max(1, Math.round(size / 26));

export function fillPath(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function strokePath(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

export function fillRounded(
  pen: Pen,
  colour: string | CanvasGradient,
  box: [number, number, number, number],
  radius: number,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}

/** About the origin. */
export function fillStar(pen: Pen, colour: string, points: number, outer: number, inner: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const [angle, reach] = [((corner + 1) * Math.PI) / points, corner % 2 ? inner : outer];
    pen.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  pen.fill();
}

/** A round mine with eight spikes, in the pen's line cap. */
export function spikedMine(pen: Pen, { ink, open }: Palette, spikeWidth: number): void {
  strokePath(pen, ink, spikeWidth, "M16 4.5v23M4.5 16h23M8.8 8.8 23.2 23.2M23.2 8.8 8.8 23.2");
  fillPath(pen, ink, "M16 8.4a7.6 7.6 0 1 0 .01 0Z");
  fillPath(pen, open, "M13.3 11.2a2.1 2.1 0 1 0 .01 0Z");
}

export function drawTile(pen: Pen, look: Look, tile: number, size: number): void {
  const { colours } = look;
  if (tile >= Tile.covered && tile <= Tile.question) look.covered(pen, size);
  else look.open(pen, size, tile === Tile.exploded ? colours.blast : colours.open);

  const number = colours.numbers[tile - 1];
  pen.strokeStyle = number ?? colours.coveredInk;
  if (number) look.digit(pen, tile, size);
  pen.scale(size / 32, size / 32);
  pen.lineCap = pen.lineJoin = "round";
  if (tile === Tile.question) write(pen, "?", 16, 15.5, 14, 0.22);
  if (tile === Tile.flag) look.flag(pen, colours.coveredInk);
  if (tile === Tile.wrongFlag) {
    const cross = "M7 7 25 25M25 7 7 25";
    look.flag(pen, colours.ink);
    strokePath(pen, colours.open, 5, cross);
    strokePath(pen, colours.ink, 2.6, cross);
  }
  if (tile === Tile.exploded) {
    // The star tells the fatal mine from the others by more than its colour.
    pen.translate(16, 16);
    fillStar(pen, colours.burst, 8, 15.5, 9);
    pen.translate(-16, -16);
  }
  if (tile === Tile.mine || tile === Tile.exploded) look.mine(pen);
}
