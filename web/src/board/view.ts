import "./board.css";
import type { Rect } from "../engine/types";
import { SpriteStore } from "./art/sprites";
import { Camera, type CameraState, type Scene, type Screen, smallestPicture } from "./camera";
import { Mouse } from "./input/mouse";
import type { Stage } from "./input/stage";
import { bounds, contains } from "./rect";
import { CanvasRenderer } from "./render/canvas";
import { Overlay } from "./render/overlay";
import { measure, watchScreen } from "./screen";
import type { BoardInput, BoardOptions, BoardSource, BoardView, Decorations, Point } from "./types";

export { naturalSize } from "./fit";

class View implements BoardView, Stage {
  readonly keyboardCursorInUse = false;
  private readonly root = Object.assign(document.createElement("div"), { className: "board-view" });
  readonly surface = Object.assign(document.createElement("div"), { className: "board-surface" });
  private readonly voice = Object.assign(document.createElement("div"), { className: "board-unseen" });
  private readonly life = new AbortController();
  readonly signal = this.life.signal;
  private readonly renderer = new CanvasRenderer();
  private readonly overlay = new Overlay();
  private readonly listeners = new Set<() => void>();
  private source: BoardSource | undefined;
  private screen: Screen;
  private sprites: SpriteStore;
  camera: Camera;

  constructor(
    container: HTMLElement,
    public options: BoardOptions,
    readonly input: BoardInput | undefined,
  ) {
    this.voice.ariaLive = "polite";
    this.surface.append(this.renderer.canvas, this.overlay.canvas);
    this.root.append(this.surface, this.voice);
    container.append(this.root);
    this.screen = measure(this.surface);
    this.sprites = new SpriteStore(options.theme);
    this.camera = new Camera(this.scene());
    watchScreen(this.surface, this.signal, (screen) => {
      this.screen = screen;
      this.move((camera) => camera.setScene(this.scene()));
    });
    new Mouse(this);
  }

  private scene(): Scene {
    const { screen, options } = this;
    const board = this.source?.board ?? { width: 1, height: 1 };
    return { board, screen, options, playable: !!this.input, smallestCell: smallestPicture };
  }

  show(source: BoardSource): void {
    const { width, height } = this.camera.board;
    this.source = source;
    if (width !== source.board.width || height !== source.board.height)
      this.camera = new Camera(this.scene());
    this.move((camera) => camera.setScene(this.scene()));
  }

  update(): void {
    const { source } = this;
    const at = this.camera.placement;
    if (!source || at.width * at.height === 0) return;
    const changed = source.takeChanges();
    const sprites = this.sprites.exact(Math.ceil(at.scale));
    this.renderer.draw({ source, at, sprites, pressed: source.pressed() }, changed ? [changed] : []);
    this.overlay.draw(source, at, null);
  }

  move(change: (camera: Camera) => void): void {
    change(this.camera);
    this.update();
    for (const listener of this.listeners) listener();
  }

  tileAt([x, y]: Point): number | undefined {
    const { source } = this;
    if (!source || !contains(bounds(source.board), x, y)) return undefined;
    return source.tiles()[Math.floor(y) * source.board.width + Math.floor(x)];
  }

  configure(options: Partial<BoardOptions>): void {
    this.options = { ...this.options, ...options };
    if (this.sprites.theme !== this.options.theme) this.sprites = new SpriteStore(this.options.theme);
    this.move((camera) => camera.setScene(this.scene()));
  }

  decorate(layer: string, decorations: Decorations | null): void {
    this.overlay.set(layer, decorations);
    this.update();
  }

  visibleCells(): Rect {
    return this.camera.visibleCells();
  }

  reveal(cells: Rect): void {
    this.move((camera) => camera.reveal(cells));
  }

  saveView(): unknown {
    return this.camera.state;
  }

  restoreView(saved: unknown): void {
    if (saved) this.move((camera) => camera.set(saved as CameraState));
  }

  onViewChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announce(text: string): void {
    this.voice.textContent = text;
  }

  destroy(): void {
    this.life.abort();
    this.root.remove();
  }
}

/** The view fills `container`. For a snug frame, give the container the `naturalSize` of its board. */
export function createBoardView(
  container: HTMLElement,
  options: BoardOptions,
  input?: BoardInput,
): BoardView {
  return new View(container, options, input);
}
