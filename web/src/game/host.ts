import mitt from "mitt";
import { words } from "#words/game";
import { bounds, clipped, grown, holds, rectOf } from "../board/rect";
import type { BoardInput, BoardView } from "../board/types";
import { mountBoard } from "../board/view";
import type { Game } from "../engine/game";
import type { Action, Cell } from "../engine/types";
import { boardFirst } from "./board-first";
import type { GameHost } from "./hooks";
import { catchUp } from "./slices";
import type { GameChange, Table, TableChange } from "./table";

const inputFor = (table: Table): BoardInput => ({
  pointer: (...event) => boardFirst(() => table.pointer(...event)),
  act: (...move) => boardFirst(() => table.act(...move)),
  releaseButtons: (stamp) => boardFirst(() => table.releaseButtons(stamp)),
});

/** Joins the table to a board view, for as long as the game screen is shown. */
export class Host implements GameHost {
  readonly view: BoardView;
  private readonly table: Table;
  private readonly events = mitt<{ change: GameChange }>();
  private readonly subscriptions: (() => void)[];
  private startShown: Cell | null = null;
  private forgivenShown = 0;

  /** The board is shown in `well`, which is kept as large as it needs and `room` allows. */
  constructor(table: Table, well: HTMLElement, room: HTMLElement) {
    this.table = table;
    this.view = mountBoard(well, { input: inputFor(table), room });
    this.showSitting();
    this.subscriptions = [
      table.subscribe((change) => this.follow(change)),
      this.view.onViewChange(() => {
        table.sitting.value.view = this.view.saveView();
      }),
    ];
  }

  get game(): Game {
    return this.table.game;
  }

  get paused(): boolean {
    return this.table.paused.value;
  }

  get busy(): boolean {
    return this.table.busy;
  }

  get noGuess(): boolean {
    return this.table.kind.spec.no_guess;
  }

  get startCell(): Cell | null {
    return this.table.phase.value === "ready" ? this.table.sitting.value.first : null;
  }

  subscribe(listener: (change: GameChange) => void): () => void {
    this.events.on("change", listener);
    return () => this.events.off("change", listener);
  }

  markAssisted(): void {
    this.table.mark("hint");
  }

  act(action: Action, cell: Cell): void {
    this.markAssisted();
    this.table.act(action, cell, null, performance.now());
  }

  async beforeLoss(): Promise<Game> {
    const copy = await this.table.play.loadGame(this.game.save());
    copy.seek(copy.status().events - 1);
    await catchUp(copy);
    return copy;
  }

  destroy(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.table.hold();
    this.view.destroy();
  }

  private follow(change: TableChange): void {
    if (change === "record") return;
    if (change === "draw") {
      this.view.update();
      return;
    }
    if (change === "game") this.showSitting();
    else this.markStart();
    if (change === "move") this.markForgiven(true);
    this.events.emit("change", change);
  }

  private showSitting(): void {
    const { game, view } = this.table.sitting.value;
    this.view.show(game);
    if (view) this.view.restoreView(view);
    this.markStart();
    this.markForgiven(false);
    if (!view && this.startCell) {
      // With room around it, or the minimap would cover a start in the far corner.
      const around = grown(rectOf(this.startCell), 7);
      // A board that is in view stays where it is, though the last game's result still lies over it.
      if (!holds(this.view.visibleCells(), clipped(around, bounds(game.board)))) this.view.reveal(around);
    }
  }

  private markForgiven(afterMove: boolean): void {
    const forgiven = (this.table.kind.spec.rules.guesses && this.game.header().forgiven) || [];
    if (afterMove && forgiven.length === this.forgivenShown) return;
    this.forgivenShown = forgiven.length;
    const marks = forgiven.map(({ cell }) => ({ kind: "forgiven" as const, cell }));
    // Even an empty layer would have a second canvas cleared and shown at each move.
    this.view.decorate("forgiven", marks.length > 0 ? { marks } : null);
    if (afterMove) this.view.announce(words().forgiven);
  }

  private markStart(): void {
    const cell = this.startCell;
    if (cell === this.startShown) return;
    this.startShown = cell;
    this.view.decorate("start", cell && { marks: [{ kind: "start", cell }] });
  }
}
