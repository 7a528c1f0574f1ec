// Cells too small for pictures, on a 2D canvas: the minimap, and the farthest zoom where there is no WebGL.

import { type Rect, Tile } from "../../engine/types";
import type { Pen } from "../art/glyphs";
import { distantColours, type Rgb } from "../art/palette";
import { newPen } from "../art/sprites";
import { cellsIn, toScreen } from "../camera";
import { type Blocks, finestBlock, levelCount } from "../overview";
import { blocksOf, bounds, clamp, forEachCell, isEmpty, sizeOf } from "../rect";
import type { BoardSource } from "../types";
import { type Frame, outline } from "./renderer";

/** As four bytes of an image, read as one little-endian number. */
const pixel = (red: number, green: number, blue: number): number =>
  red | (green << 8) | (blue << 16) | (255 << 24);

function paintCells(pixels: Int32Array, cells: Rect, source: BoardSource, colours: Rgb[]): void {
  const table = Int32Array.from(colours, (colour) => pixel(...colour));
  const tiles = source.tiles();
  const { width } = source.board;
  let next = 0;
  forEachCell(cells, (col, row) => {
    pixels[next++] = table[tiles[row * width + col] as number] as number;
  });
}

function paintBlocks(pixels: Int32Array, blocks: Rect, level: Blocks, colours: Rgb[], floor: number): void {
  const [covered, open, flag] = [colours[Tile.covered], colours[0], colours[Tile.flag]] as [Rgb, Rgb, Rgb];
  const blend = (opened: number, flagged: number): number => {
    const share = opened > 0 ? Math.max(opened / 255, floor) : 0;
    const channel = (index: 0 | 1 | 2): number =>
      covered[index] +
      (open[index] - covered[index]) * share +
      ((flag[index] - covered[index]) * flagged) / 255;
    return pixel(clamp(channel(0), 0, 255), clamp(channel(1), 0, 255), clamp(channel(2), 0, 255));
  };
  const unflagged = Int32Array.from({ length: 256 }, (_, opened) => blend(opened, 0));
  const { shares, width } = level;
  let next = 0;
  forEachCell(blocks, (col, row) => {
    const opened = shares[2 * (row * width + col)] as number;
    const flagged = shares[2 * (row * width + col) + 1] as number;
    pixels[next++] = flagged ? blend(opened, flagged) : (unflagged[opened] as number);
  });
}

export type DistantFrame = Pick<Frame, "source" | "overview" | "at" | "art">;

/** Paints a pixel for each cell or block, and stretches that over the screen. */
export class DistantPainter {
  private readonly small = newPen(0, 0);

  /** A block with any open cell looks at least `floor` open. */
  draw(pen: Pen, frame: DistantFrame, floor = 0): void {
    const { source, overview, at, art } = frame;
    const cellsPerPixel = at.ratio / at.scale;
    const level = clamp(Math.ceil(Math.log2(cellsPerPixel / finestBlock)), 0, levelCount - 1);
    const summed = overview && cellsPerPixel > 1 ? overview.level(level) : undefined;
    const side = summed ? finestBlock << level : 1;
    const blocks = blocksOf(cellsIn(at, bounds(at), source.board), side);
    pen.clearRect(0, 0, at.width, at.height);
    if (isEmpty(blocks)) return;

    const { width, height } = sizeOf(blocks);
    const image = new ImageData(width, height);
    const pixels = new Int32Array(image.data.buffer);
    if (summed) paintBlocks(pixels, blocks, summed, distantColours(art.look.colours), floor);
    else paintCells(pixels, blocks, source, distantColours(art.look.colours));
    Object.assign(this.small.canvas, { width, height });
    this.small.putImageData(image, 0, 0);

    const edge = outline(frame);
    const step = side * at.scale;
    pen.save();
    pen.beginPath();
    pen.rect(edge.left, edge.top, edge.right - edge.left, edge.bottom - edge.top);
    pen.clip();
    pen.imageSmoothingEnabled = summed !== undefined || step < 3;
    const corner = toScreen(at, blocks.left * side, blocks.top * side);
    pen.drawImage(this.small.canvas, ...corner, width * step, height * step);
    pen.restore();
  }
}
