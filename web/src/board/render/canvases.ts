import type { Cell } from "../../engine/types";
import type { Look } from "../art/look";
import { SpriteStore } from "../art/sprites";
import type { Placement } from "../camera";
import { isLarge } from "../fit";
import { Overview } from "../overview";
import { bounds, same } from "../rect";
import type { BoardSource } from "../types";
import { CanvasRenderer } from "./canvas";
import { Overlay } from "./overlay";
import type { Changes, Frame, Renderer } from "./renderer";

/** A zoom has ended when the view has stood still for so long. Redrawing the pictures sooner would jolt a pan. */
const zoomEndMs = 300;
/** Time for recounting the overview in a frame that moves the view, and in one that does not. */
const recountMs = { moving: 0.3, still: 4 };

/** Brings the canvases up to date with a source, through the best renderer at hand. */
export class Canvases {
  readonly overlay = new Overlay();
  private renderer: Renderer = new CanvasRenderer();
  private readonly requestFrame: () => void;
  private webGl: AbortController | undefined;
  private source: BoardSource | undefined;
  private last: Frame | undefined;
  private zoomEnd: number | undefined;
  overview: Overview | undefined;

  constructor(surface: HTMLElement, signal: AbortSignal, requestFrame: () => void) {
    this.requestFrame = requestFrame;
    surface.append(this.renderer.canvas, this.overlay.canvas);
    signal.addEventListener("abort", () => this.webGl?.abort());
  }

  show(source: BoardSource): void {
    if (source === this.source) return;
    this.source = source;
    this.overview = isLarge(source.board) && source.module ? new Overview(source.module) : undefined;
    this.overview?.invalidate(bounds(source.board));
    if (isLarge(source.board)) this.startWebGl();
    else this.stopWebGl();
  }

  /** Returns what it drew. */
  draw(source: BoardSource, at: Placement, look: Look, cursor: Cell | null): [Frame, Changes] {
    const { last, overview } = this;
    const sameSource = last?.source === source;
    const taken = source.takeChanges();
    if (taken) overview?.invalidate(taken);
    const changes = {
      cells: sameSource ? taken : bounds(source.board),
      overview: overview?.refresh(last?.at === at && !taken ? recountMs.still : recountMs.moving) ?? null,
    };
    if (overview?.behind) this.requestFrame();
    const goesOn = this.zoomEnd !== undefined && last?.at !== at;
    if (sameSource && (goesOn || last.at.scale !== at.scale)) this.noteZoom();

    const pressed = source.pressed();
    const frame = {
      source,
      overview,
      at,
      art: last?.art.look === look ? last.art : new SpriteStore(look),
      pressed: last && same(last.pressed, pressed) ? last.pressed : pressed,
      zooming: this.zoomEnd !== undefined,
    };
    this.last = frame;
    this.renderer.draw(frame, changes);
    this.overlay.draw(frame, changes, cursor);
    return [frame, changes];
  }

  private noteZoom(): void {
    clearTimeout(this.zoomEnd);
    this.zoomEnd = window.setTimeout(() => {
      this.zoomEnd = undefined;
      this.requestFrame();
    }, zoomEndMs);
  }

  private startWebGl(): void {
    if (this.webGl) return;
    this.webGl = new AbortController();
    const { signal } = this.webGl;
    import("./webgl/webgl").then(
      ({ offerWebGl }) => signal.aborted || offerWebGl(signal, (renderer) => this.change(renderer)),
      // The canvas renderer carries on.
      () => {},
    );
  }

  private stopWebGl(): void {
    if (!this.webGl) return;
    this.webGl.abort();
    this.webGl = undefined;
    this.change(null);
  }

  private change(offered: Renderer | null): void {
    const renderer = offered ?? new CanvasRenderer();
    this.renderer.canvas.replaceWith(renderer.canvas);
    this.renderer = renderer;
    this.requestFrame();
  }
}
