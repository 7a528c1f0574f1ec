import { type Rect, Tile } from "../../engine/types";
import { newPen, sheetColumns } from "../art/sprites";
import { cellsIn, toScreen } from "../camera";
import { bounds, clipped, contains, forEachCell } from "../rect";
import { type Frame, type Renderer, resize } from "./renderer";

export class CanvasRenderer implements Renderer {
  private readonly pen = newPen(0, 0);
  readonly canvas = this.pen.canvas;
  private last: Frame | undefined;

  draw(frame: Frame, changed: Rect[]): void {
    const { last } = this;
    const { at, source } = frame;
    const visible = cellsIn(at, bounds(at), source.board);
    this.last = frame;
    if (last?.at === at && last.source === source && last.sprites === frame.sprites) {
      for (const cells of [...changed, last.pressed, frame.pressed]) {
        if (cells) this.drawCells(frame, clipped(cells, visible));
      }
    } else {
      resize(this.canvas, at);
      this.pen.clearRect(0, 0, at.width, at.height);
      this.drawCells(frame, visible);
    }
  }

  destroy(): void {
    this.canvas.remove();
  }

  private drawCells({ at, source, sprites, pressed }: Frame, cells: Rect): void {
    const tiles = source.tiles();
    const { sheet, size } = sprites;
    forEachCell(cells, (col, row) => {
      let tile = tiles[row * source.board.width + col] as number;
      if (pressed && (tile === Tile.covered || tile === Tile.question) && contains(pressed, col, row))
        tile = 0;
      const [x, y] = toScreen(at, col, row);
      const [left, top] = [(tile % sheetColumns) * size, Math.floor(tile / sheetColumns) * size];
      this.pen.drawImage(sheet, left, top, size, size, x, y, at.scale, at.scale);
    });
  }
}
