import { type Rect, Tile } from "../../engine/types";
import { drawSprite, newPen } from "../art/sprites";
import { cellsIn, type Placement, showsPictures, toScreen } from "../camera";
import { isLarge } from "../fit";
import { bounds, clipped, contains, forEachCell, same, without } from "../rect";
import type { DistantPainter } from "./distant";
import { type Changes, type Frame, type Renderer, resize } from "./renderer";

/** Draws only the cells that are in sight and have changed or have just been panned into it. */
export class CanvasRenderer implements Renderer {
  private readonly pen = newPen(0, 0);
  readonly canvas = this.pen.canvas;
  private distant: DistantPainter | "loading" | undefined;
  private last: Frame | undefined;
  /** The tile that each cell in sight shows, on a board that is not large. A move's rectangle holds many that stay. */
  private shown: Uint8Array | undefined;

  /** Without `distant`, that is loaded for the first board that may need it. */
  constructor(distant?: DistantPainter) {
    this.distant = distant;
  }

  draw(frame: Frame, changes: Changes): void {
    const { at, source, art, pressed } = frame;
    const last = this.last?.source === source && this.last.art === art ? this.last : undefined;
    this.last = frame;
    resize(this.canvas, at);
    if (frame.overview || !showsPictures(at)) this.loadDistant();
    if (!showsPictures(at)) {
      if (last?.at !== at || changes.cells || changes.overview) this.drawDistant(frame);
    } else if (last && same({ ...last.at, x: at.x, y: at.y }, at)) {
      if (last.at !== at) this.slide(frame, last.at);
      const presses = last.pressed === pressed ? [] : [last.pressed, pressed];
      for (const cells of [changes.cells, ...presses]) if (cells) this.drawCells(frame, cells, "changed");
    } else {
      this.pen.clearRect(0, 0, at.width, at.height);
      const { board } = source;
      this.shown = isLarge(board) ? undefined : new Uint8Array(board.width * board.height);
      this.drawCells(frame, bounds(board), "all");
    }
  }

  /** The navigator needs the same code, and reports a failure to load it. */
  private loadDistant(): void {
    if (this.distant) return;
    this.distant = "loading";
    import("./distant").then(
      ({ DistantPainter }) => {
        this.distant = new DistantPainter();
        if (this.last && !showsPictures(this.last.at)) this.drawDistant(this.last);
      },
      () => {},
    );
  }

  private drawDistant(frame: Frame): void {
    if (typeof this.distant === "object") this.distant.draw(this.pen, frame);
  }

  private slide(frame: Frame, from: Placement): void {
    const { at, source } = frame;
    const [dx, dy] = [at.x - from.x, at.y - from.y];
    this.pen.globalCompositeOperation = "copy";
    this.pen.drawImage(this.canvas, dx, dy);
    this.pen.globalCompositeOperation = "source-over";
    const kept = { left: dx, top: dy, right: at.width + dx, bottom: at.height + dy };
    for (const strip of without(bounds(at), kept))
      this.drawCells(frame, cellsIn(at, strip, source.board), "all");
  }

  private drawCells({ at, source, art, pressed }: Frame, cells: Rect, which: "all" | "changed"): void {
    const { shown } = this;
    const tiles = source.tiles();
    const sprites = art.exact(at.scale);
    forEachCell(clipped(cells, cellsIn(at, bounds(at), source.board)), (col, row) => {
      const index = row * source.board.width + col;
      let tile = tiles[index] as number;
      if (pressed && (tile === Tile.covered || tile === Tile.question) && contains(pressed, col, row))
        tile = 0;
      if (shown?.[index] === tile && which === "changed") return;
      if (shown) shown[index] = tile;
      drawSprite(this.pen, sprites, tile, ...toScreen(at, col, row));
    });
  }
}
