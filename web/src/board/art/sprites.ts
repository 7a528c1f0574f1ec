import { powerOfTwoFrom } from "../rect";
import type { Pen } from "./glyphs";
import { drawTile, type Look } from "./look";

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

export function drawSprite(
  pen: Pen,
  { sheet, size }: Sprites,
  tile: number,
  x: number,
  y: number,
  side = size,
): void {
  const [left, top] = [(tile % sheetColumns) * size, Math.floor(tile / sheetColumns) * size];
  pen.drawImage(sheet, left, top, size, size, x, y, side, side);
}

function drawSheet(look: Look, size: number): Sprites {
  const pen = newPen(size * sheetColumns, size * sheetColumns);
  for (let tile = 0; tile < sheetColumns ** 2; tile++) {
    pen.save();
    pen.translate((tile % sheetColumns) * size, Math.floor(tile / sheetColumns) * size);
    drawTile(pen, look, tile, size);
    pen.restore();
  }
  return { sheet: pen.canvas, size };
}

/** Keeps the sheets of one look. */
export class SpriteStore {
  readonly look: Look;
  private readonly powersOfTwo = new Map<number, Sprites>();
  private latest: Sprites | undefined;

  constructor(look: Look) {
    this.look = look;
  }

  exact(size: number): Sprites {
    if (this.latest?.size !== size) this.latest = drawSheet(this.look, size);
    return this.latest;
  }

  /** A sheet to shrink by less than half, for a zoom that changes the size at every frame. */
  near(size: number): Sprites {
    if (this.latest?.size === size) return this.latest;
    const larger = powerOfTwoFrom(size);
    const sprites = this.powersOfTwo.get(larger) ?? drawSheet(this.look, larger);
    this.powersOfTwo.set(larger, sprites);
    return sprites;
  }
}
