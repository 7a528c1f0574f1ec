// Each texture stays bound to a unit of its own.

import type { Rect } from "../../../engine/types";
import type { Sprites } from "../../art/sprites";
import { finestBlock, levelCount, type Overview } from "../../overview";
import { blocksOf, bounds, clipped, grown, sizeOf } from "../../rect";
import type { BoardSource, Size } from "../../types";
import { Chunks } from "./chunks";

type Gl = WebGL2RenderingContext;

export const units = { tiles: 0, overview: 1, sheet: 2 } as const;

function newTexture(gl: Gl, unit: number, shrink: GLenum, enlarge: GLenum): WebGLTexture {
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrink);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, enlarge);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}

/** Rows of texels in the engine's memory. */
interface Grid extends Size {
  bytes: Uint8Array;
  texelBytes: 1 | 2;
}

/** One level of a texture, filled from a grid as its parts come into sight. */
class Layer {
  readonly chunks: Chunks;
  private readonly size: Size;
  private readonly level: number;

  constructor(size: Size, level: number) {
    this.chunks = new Chunks(size);
    this.size = size;
    this.level = level;
  }

  fill(gl: Gl, unit: number, grid: Grid, area: Rect): void {
    const format = grid.texelBytes === 1 ? gl.RED_INTEGER : gl.RG;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, grid.width);
    for (const run of this.chunks.takeMissing(clipped(area, bounds(grid)))) {
      const { width, height } = sizeOf(clipped(run, bounds(grid)));
      const [x, y] = [run.left % this.size.width, run.top % this.size.height];
      const offset = (run.top * grid.width + run.left) * grid.texelBytes;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        this.level,
        x,
        y,
        width,
        height,
        format,
        gl.UNSIGNED_BYTE,
        grid.bytes,
        offset,
      );
    }
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  }
}

/** The tiles in sight, a byte each. Its sides are powers of two. */
export class TileTexture {
  private readonly gl: Gl;
  private readonly texture: WebGLTexture;
  private readonly layer: Layer;
  readonly source: BoardSource;
  readonly size: Size;

  constructor(gl: Gl, source: BoardSource, size: Size) {
    this.gl = gl;
    this.source = source;
    this.size = size;
    this.layer = new Layer(size, 0);
    this.texture = newTexture(gl, units.tiles, gl.NEAREST, gl.NEAREST);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8UI, size.width, size.height);
  }

  invalidate(cells: Rect): void {
    this.layer.chunks.invalidate(cells);
  }

  fill(cells: Rect): void {
    const { width, height } = this.source.board;
    const grid = { width, height, bytes: this.source.tiles(), texelBytes: 1 } as const;
    this.layer.fill(this.gl, units.tiles, grid, grown(cells, 1));
  }

  destroy(): void {
    this.gl.deleteTexture(this.texture);
  }
}

/** The overview's levels as mipmaps: 2,560 texels a side for the largest board. */
export class OverviewTexture {
  private readonly gl: Gl;
  private readonly texture: WebGLTexture;
  private readonly layers: Layer[];
  readonly overview: Overview;

  constructor(gl: Gl, overview: Overview) {
    this.gl = gl;
    this.overview = overview;
    const { width, height } = overview.level(0);
    this.layers = Array.from(
      { length: levelCount },
      (_, level) => new Layer({ width: width >> level, height: height >> level }, level),
    );
    this.texture = newTexture(gl, units.overview, gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR);
    gl.texStorage2D(gl.TEXTURE_2D, levelCount, gl.RG8, width, height);
  }

  invalidate(cells: Rect): void {
    this.layers.forEach((layer, level) => {
      layer.chunks.invalidate(blocksOf(cells, finestBlock << level));
    });
  }

  /** Fills the two levels that are blended at `detail`. */
  fill(cells: Rect, detail: number): void {
    for (const level of new Set([Math.floor(detail), Math.ceil(detail)])) {
      const { width, height, shares } = this.overview.level(level);
      const blocks = grown(blocksOf(cells, finestBlock << level), 1);
      this.layers[level]?.fill(
        this.gl,
        units.overview,
        { width, height, bytes: shares, texelBytes: 2 },
        blocks,
      );
    }
  }

  destroy(): void {
    this.gl.deleteTexture(this.texture);
  }
}

export class SheetTexture {
  private readonly gl: Gl;
  private sprites: Sprites | undefined;

  constructor(gl: Gl) {
    this.gl = gl;
    newTexture(gl, units.sheet, gl.LINEAR, gl.LINEAR);
  }

  fill(sprites: Sprites): void {
    if (this.sprites === sprites) return;
    this.sprites = sprites;
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + units.sheet);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sprites.sheet);
  }
}
