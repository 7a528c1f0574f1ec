import { Tile } from "../../engine/types";
import { powerOfTwoFrom } from "../rect";
import type { Theme } from "../types";
import { type Pen, write, writeBlockDigit } from "./glyphs";
import { type Palette, palettes } from "./palette";

/** A picture of every tile, `size` pixels square, in rows of `sheetColumns`. */
export interface Sprites {
  sheet: HTMLCanvasElement;
  size: number;
}

export const sheetColumns = 4;

export function newPen(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", settings) as Pen;
}

function fillPath(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function fillRounded(pen: Pen, colour: string, box: [number, number, number, number], radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}

const hairline = (size: number): number => Math.max(1, Math.round(size / 26));

function classicGround(pen: Pen, colours: Palette, size: number, fill: string | null): void {
  const edge = fill ? hairline(size) : Math.max(1, Math.round(size / 9));
  fillPath(pen, fill ? colours.grid : colours.shade, `M0 0H${size}V${size}H0Z`);
  if (!fill) fillPath(pen, colours.shine, `M0 0H${size}L0 ${size}Z`);
  const inner = size - (fill ? edge : 2 * edge);
  pen.fillStyle = fill ?? colours.covered;
  pen.fillRect(edge, edge, inner, inner);
}

function modernGround(pen: Pen, colours: Palette, size: number, fill: string | null): void {
  const gap = hairline(size);
  const [start, inner] = [Math.floor(gap / 2), size - gap];
  pen.fillStyle = colours.grid;
  pen.fillRect(0, 0, size, size);
  fillRounded(pen, fill ?? colours.shade, [start, start, inner, inner], size * (fill ? 0.06 : 0.13));
  if (fill) return;
  const lip = Math.round(size / 15);
  const face = pen.createLinearGradient(0, 0, 0, size);
  face.addColorStop(0, colours.shine);
  face.addColorStop(0.8, colours.covered);
  pen.fillStyle = face;
  pen.beginPath();
  pen.roundRect(start, start, inner, inner - lip, size * 0.13);
  pen.fill();
}

// The figures below are drawn in a square of 32 units.

function flag(pen: Pen, colours: Palette, classic: boolean): void {
  if (classic) {
    fillPath(pen, colours.ink, "M16 7h2v13h3v2h3v4H8v-4h4v-2h4Z");
    fillPath(pen, colours.flag, "M18 5.5v12L7 11.5Z");
  } else {
    fillPath(pen, colours.flag, "M12 6.5c4-1.5 6.5 2.5 12.5 1l-2.8 4.6 2.8 4.4c-6 1.5-8.5-2.5-12.5-1Z");
    fillRounded(pen, colours.ink, [10, 5.5, 2.4, 19], 1.2);
    fillRounded(pen, colours.ink, [7, 22.6, 9.5, 2.4], 1.2);
  }
}

function mine(pen: Pen, colours: Palette, classic: boolean): void {
  pen.strokeStyle = pen.fillStyle = colours.ink;
  pen.lineWidth = classic ? 2 : 2.6;
  pen.lineCap = classic ? "butt" : "round";
  const spikes = classic
    ? "M16 4V28M4 16H28M8 8 24 24M24 8 8 24"
    : "M16 5.5v21M5.5 16h21M8.8 8.8 23.2 23.2M23.2 8.8 8.8 23.2";
  pen.stroke(new Path2D(spikes));
  fillPath(pen, colours.ink, "M16 8a8 8 0 1 0 .01 0Z");
  fillPath(pen, classic ? colours.shine : colours.open, "M13.3 11.2a2.1 2.1 0 1 0 .01 0Z");
}

function crossOut(pen: Pen, colours: Palette): void {
  const cross = new Path2D("M7 7 25 25M25 7 7 25");
  pen.lineCap = "round";
  pen.lineWidth = 5;
  pen.strokeStyle = colours.open;
  pen.stroke(cross);
  pen.lineWidth = 2.6;
  pen.strokeStyle = colours.ink;
  pen.stroke(cross);
}

/** Tells the fatal mine from the others by more than its colour. */
function burst(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let point = 0; point < 16; point++) {
    const [angle, reach] = [((point + 1) * Math.PI) / 8, point % 2 ? 9 : 15.5];
    pen.lineTo(16 + reach * Math.cos(angle), 16 + reach * Math.sin(angle));
  }
  pen.fill();
}

function drawTile(pen: Pen, theme: Theme, tile: number, size: number): void {
  const colours = palettes[theme];
  const classic = theme === "classic";
  const raised = tile >= Tile.covered && tile <= Tile.question;
  const fill = tile === Tile.exploded ? colours.blast : colours.open;
  (classic ? classicGround : modernGround)(pen, colours, size, raised ? null : fill);

  const number = colours.numbers[tile - 1];
  pen.strokeStyle = number ?? colours.ink;
  if (number && classic) writeBlockDigit(pen, tile, size);
  if (!raised || !classic) {
    const offCentre = classic ? hairline(size) / 2 : -(hairline(size) % 2) / 2;
    pen.translate(offCentre, offCentre);
  }
  pen.scale(size / 32, size / 32);
  if (number && !classic) write(pen, String(tile), 16, 16, 15, 0.22);
  if (tile === Tile.question) write(pen, "?", 16, 15.5, 14, 0.22);
  if (tile === Tile.flag || tile === Tile.wrongFlag) flag(pen, colours, classic);
  if (tile === Tile.wrongFlag) crossOut(pen, colours);
  if (tile === Tile.exploded) burst(pen, theme === "dark" ? "#ff9a3d" : "#ffd84d");
  if (tile === Tile.mine || tile === Tile.exploded) mine(pen, colours, classic);
}

function drawSheet(theme: Theme, size: number): Sprites {
  const pen = newPen(size * sheetColumns, size * sheetColumns);
  for (let tile = 0; tile < sheetColumns ** 2; tile++) {
    pen.save();
    pen.translate((tile % sheetColumns) * size, Math.floor(tile / sheetColumns) * size);
    drawTile(pen, theme, tile, size);
    pen.restore();
  }
  return { sheet: pen.canvas, size };
}

/** Keeps the sheets of one theme. */
export class SpriteStore {
  readonly theme: Theme;
  private readonly powersOfTwo = new Map<number, Sprites>();
  private latest: Sprites | undefined;

  constructor(theme: Theme) {
    this.theme = theme;
  }

  exact(size: number): Sprites {
    if (this.latest?.size !== size) this.latest = drawSheet(this.theme, size);
    return this.latest;
  }

  /** A sheet to shrink by less than half, for a zoom that changes the size at every frame. */
  near(size: number): Sprites {
    if (this.latest?.size === size) return this.latest;
    const larger = powerOfTwoFrom(size);
    const sprites = this.powersOfTwo.get(larger) ?? drawSheet(this.theme, larger);
    this.powersOfTwo.set(larger, sprites);
    return sprites;
  }
}
