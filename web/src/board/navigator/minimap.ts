import { newPen } from "../art/sprites";
import { cellsIn, type Placement } from "../camera";
import { element } from "../dom";
import { wholeBoardCellSize } from "../fit";
import type { Stage } from "../input/stage";
import { bounds, clamp, sizeOf } from "../rect";
import { DistantPainter } from "../render/distant";
import { type Changes, type Frame, resize } from "../render/renderer";

/** In CSS pixels. */
const sideRange = [88, 168] as const;
const thinnest = 28;
/** However little is open in a block of the map, it shows. */
const faintest = 0.6;

/** The whole board, beside it or in a corner of the view, with a frame around what is in sight. Pressing on it goes there. */
export class Minimap {
  readonly element = element("div", { class: "board-minimap covers-board", "aria-hidden": "true" });
  private readonly pen = newPen(0, 0);
  private readonly sight = element("div");
  private readonly painter = new DistantPainter();
  private drawn: (Pick<Frame, "source" | "art"> & { side: number }) | undefined;
  private framed: Placement | undefined;
  private readonly stage: Stage;
  /** Where the map itself last took the view. */
  private steeredTo: Placement | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
    this.element.append(this.pen.canvas, this.sight);
    const goTo = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width, height } = this.pen.canvas.getBoundingClientRect();
      const { board } = stage.camera;
      const across = clamp((clientX - left) / width, 0, 1) * board.width;
      const down = clamp((clientY - top) / height, 0, 1) * board.height;
      stage.move((camera) => camera.set({ centre: [across, down] }));
      this.steeredTo = stage.camera.placement;
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      goTo(event);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) goTo(event);
    });
    // Keeps the focus on the board.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  draw(frame: Frame, changes: Changes, wanted: boolean): void {
    if (changes.overview || changes.cells) this.drawn = undefined;
    if (this.element.hidden === wanted) this.element.hidden = !wanted;
    if (!wanted) return;
    const { source, art, at } = frame;
    const side = Math.round(
      clamp(Math.min(at.width, at.height) / 4, sideRange[0] * at.ratio, sideRange[1] * at.ratio),
    );
    if (this.drawn?.source !== source || this.drawn.art !== art || this.drawn.side !== side) {
      this.drawn = { source, art, side };
      this.framed = undefined;
      this.paint(frame, side);
    }
    if (this.framed === at) return;
    this.frameSight(frame);
    // It must not jump from under the finger that steers by it.
    if (at !== this.steeredTo) this.keepOutOfTheWay();
  }

  /** Beside the board if there is a place. Otherwise in a corner past which the board goes on. */
  private keepOutOfTheWay(): void {
    const { options, surface, camera } = this.stage;
    const parent = options.mapHome?.offsetParent ? options.mapHome : surface.parentElement;
    if (this.element.parentElement !== parent) parent?.append(this.element);
    const more = camera.edgesOutOfSight();
    const across = more.includes("left") && !more.includes("right") ? "left" : "right";
    const down = more.includes("bottom") && !more.includes("top") ? "bottom" : "top";
    this.element.dataset.corner = `${down} ${across}`;
  }

  private paint(frame: Frame, side: number): void {
    const { board } = frame.source;
    const { ratio } = frame.at;
    const scale = wholeBoardCellSize(board, { width: side, height: side });
    const [width, height] = [Math.ceil(board.width * scale), Math.ceil(board.height * scale)];
    const at = { width, height, ratio, scale, x: 0, y: 0, turned: false };
    resize(this.pen.canvas, at);
    // A long, thin board is stretched to be wide enough to press on.
    this.pen.canvas.style.width = `${Math.max(width / ratio, thinnest)}px`;
    this.pen.canvas.style.height = `${Math.max(height / ratio, thinnest)}px`;
    this.painter.draw(this.pen, { ...frame, at }, faintest);
  }

  private frameSight({ at, source: { board } }: Frame): void {
    this.framed = at;
    const cells = cellsIn(at, bounds(at), board);
    const { width, height } = sizeOf(cells);
    const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    Object.assign(this.sight.style, {
      left: share(cells.left + width / 2, board.width),
      top: share(cells.top + height / 2, board.height),
      width: share(width, board.width),
      height: share(height, board.height),
    });
  }
}
