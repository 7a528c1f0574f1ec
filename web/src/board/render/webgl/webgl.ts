import type { Rect } from "../../../engine/types";
import { distantColours } from "../../art/palette";
import { cellsIn, type Placement, showsPictures, toScreen } from "../../camera";
import { finestBlock, levelCount } from "../../overview";
import { bounds, clamp, clipped, isEmpty, powerOfTwoFrom, same, sizeOf } from "../../rect";
import { type Changes, type Frame, outline, type Renderer, resize } from "../renderer";
import { chunkMargin } from "./chunks";
import { distantShader, Program, picturesShader } from "./shaders";
import { OverviewTexture, SheetTexture, TileTexture, units } from "./textures";

/** What phones allow. No texture is larger, whatever the device offers. */
const largestTexture = 4096;

/** The least scale at which cells are drawn one by one: a pixel each, unless they would overflow a texture. */
const leastCellScale = ({ width, height, ratio }: Placement): number =>
  Math.max(1, ratio, Math.max(width, height) / (largestTexture - chunkMargin));

/** Draws the screen in one call, from textures that follow the view. It lasts until its context is lost. */
class WebGlRenderer implements Renderer {
  readonly canvas: HTMLCanvasElement;
  private readonly gl: WebGL2RenderingContext;
  private readonly pictures: Program;
  private readonly distant: Program;
  private readonly sheet: SheetTexture;
  private tiles: TileTexture | undefined;
  private blocks: OverviewTexture | undefined;
  private last: Frame | undefined;

  constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext) {
    this.canvas = canvas;
    this.gl = gl;
    this.pictures = new Program(gl, picturesShader);
    this.distant = new Program(gl, distantShader);
    this.sheet = new SheetTexture(gl);
  }

  get works(): boolean {
    return (
      this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE) >= largestTexture &&
      this.pictures.works &&
      this.distant.works
    );
  }

  draw(frame: Frame, changes: Changes): void {
    const { gl } = this;
    const { at } = frame;
    this.prepareTextures(frame);
    if (changes.cells) this.tiles?.invalidate(changes.cells);
    if (changes.overview) this.blocks?.invalidate(changes.overview);
    if (same(this.last, frame) && !changes.cells && (showsPictures(at) || !changes.overview)) return;
    this.last = frame;

    resize(this.canvas, at);
    gl.viewport(0, 0, at.width, at.height);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const shown = clipped(outline(frame), bounds(at));
    const cells = cellsIn(at, bounds(at), frame.source.board);
    if (isEmpty(shown) || isEmpty(cells)) return;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(shown.left, at.height - shown.bottom, sizeOf(shown).width, sizeOf(shown).height);
    if (showsPictures(at)) this.preparePictures(frame, cells);
    else this.prepareDistant(frame, cells);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  private prepareTextures({ source, overview, at }: Frame): void {
    const side = (cells: number, pixels: number): number =>
      powerOfTwoFrom(Math.min(cells, Math.floor(pixels / leastCellScale(at)) + chunkMargin));
    const size = { width: side(source.board.width, at.width), height: side(source.board.height, at.height) };
    if (this.tiles?.source !== source || !same(this.tiles.size, size)) {
      this.tiles?.destroy();
      this.tiles = new TileTexture(this.gl, source, size);
    }
    if (this.blocks?.overview !== overview) {
      this.blocks?.destroy();
      this.blocks = overview && new OverviewTexture(this.gl, overview);
    }
  }

  private begin(program: Program, { source, at }: Frame, cells: Rect): void {
    const { gl } = this;
    const [x, y] = toScreen(at, cells.left, cells.top);
    program.use();
    gl.uniform1i(program.uniform("tiles"), units.tiles);
    gl.uniform2i(program.uniform("firstCell"), cells.left, cells.top);
    gl.uniform2i(program.uniform("lastCell"), source.board.width - 1, source.board.height - 1);
    gl.uniform2f(program.uniform("corner"), x, at.height - y);
    gl.uniform1f(program.uniform("scale"), at.scale);
  }

  private preparePictures(frame: Frame, cells: Rect): void {
    const { gl, pictures } = this;
    const { art, at, zooming, pressed } = frame;
    const sprites = zooming ? art.near(at.scale) : art.exact(at.scale);
    const { left = 0, top = 0, right = 0, bottom = 0 } = pressed ?? {};
    this.tiles?.fill(cells);
    this.sheet.fill(sprites);
    this.begin(pictures, frame, cells);
    gl.uniform1i(pictures.uniform("sheet"), units.sheet);
    gl.uniform1f(pictures.uniform("spriteSize"), sprites.size);
    gl.uniform4i(pictures.uniform("pressed"), left, top, right, bottom);
  }

  private prepareDistant(frame: Frame, cells: Rect): void {
    const { gl, distant } = this;
    const { art, at } = frame;
    // Cells fade into blocks as their scale falls from 1.5 times the least to the least.
    const overviewWeight = clamp(3 - (2 * at.scale) / leastCellScale(at), 0, 1);
    // The finer of the two levels blended has blocks of at least 0.7 CSS pixels.
    const detail = clamp(Math.log2(at.ratio / (finestBlock * at.scale)) + 0.5, 0, levelCount - 1);
    if (overviewWeight < 1) this.tiles?.fill(cells);
    if (overviewWeight > 0) this.blocks?.fill(cells, detail);
    this.begin(distant, frame, cells);
    const colours = distantColours(art.look.colours).flatMap((colour) =>
      colour.map((channel) => channel / 255),
    );
    gl.uniform1i(distant.uniform("overview"), units.overview);
    gl.uniform3fv(distant.uniform("colours"), colours);
    gl.uniform1f(distant.uniform("detail"), detail);
    gl.uniform1f(distant.uniform("overviewWeight"), overviewWeight);
  }
}

/**
 * Offers a renderer if WebGL2 can draw boards here, null when the context is lost, and a new renderer when it is
 * restored. Aborting `signal` gives the context up.
 */
export function offerWebGl(signal: AbortSignal, offer: (renderer: Renderer | null) => void): void {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!gl) return;
  const start = (): void => {
    const renderer = new WebGlRenderer(canvas, gl);
    if (renderer.works) offer(renderer);
  };
  const lose = (event: Event): void => {
    // Without this the browser would not restore it.
    event.preventDefault();
    offer(null);
  };
  canvas.addEventListener("webglcontextlost", lose, { signal });
  canvas.addEventListener("webglcontextrestored", start, { signal });
  signal.addEventListener("abort", () => gl.getExtension("WEBGL_lose_context")?.loseContext());
  start();
}
