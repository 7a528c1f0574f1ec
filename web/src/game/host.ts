import mitt from "mitt";
import { boardOptions } from "../board/options";
import { grown, rectOf } from "../board/rect";
import type { BoardInput, BoardView } from "../board/types";
import { createBoardView } from "../board/view";
import type { Game } from "../engine/game";
import type { Action, Cell } from "../engine/types";
import { words } from "../i18n/en/game";
import { onChange } from "../storage/on-change";
import { settings } from "../storage/settings";
import { theme } from "../ui/theme";
import { boardFirst } from "./board-first";
import type { GameChange, GameHost } from "./hooks";
import { isNoGuess } from "./level";
import { catchUp } from "./slices";
import type { Table, TableChange } from "./table";

function inputFor(table: Table): BoardInput {
  const input: Table["input"] = (...event) => boardFirst(() => table.input(...event));
  return {
    pointer(kind, x, y, stamp) {
      const presses = kind.endsWith("down");
      const record = (game: Game, timeMs: number): void => {
        if (presses) game.setDevice("mouse");
        game.pointer(kind, x, y, timeMs);
      };
      input(stamp, record, presses);
    },
    act(action, cell, device, stamp) {
      input(stamp, (game, timeMs) => {
        game.setDevice(device);
        game.act(action, cell, timeMs);
      });
    },
    releaseButtons: (stamp) => input(stamp, (game, timeMs) => game.releaseButtons(timeMs), false),
  };
}

/** Joins the table to a board view, for as long as the game screen is shown. */
export class Host implements GameHost {
  readonly view: BoardView;
  private readonly table: Table;
  private readonly events = mitt<{ change: GameChange }>();
  private readonly subscriptions: (() => void)[];
  private startShown: Cell | null = null;
  private forgivenShown = 0;

  /** `resize` gives the container the size that the table's board needs. */
  constructor(table: Table, container: HTMLElement, resize: () => void) {
    this.table = table;
    resize();
    this.view = createBoardView(container, boardOptions(), inputFor(table));
    this.showRound();
    const configure = (): void => {
      resize();
      this.view.configure(boardOptions());
    };
    this.subscriptions = [
      onChange(table.round, resize),
      table.subscribe((change) => this.follow(change)),
      onChange(settings, configure),
      onChange(theme, configure),
      this.view.onViewChange(() => {
        table.round.value.view = this.view.saveView();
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
    return isNoGuess(this.table.round.value.level);
  }

  get startCell(): Cell | null {
    return this.table.phase.value === "ready" ? this.table.round.value.first : null;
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
    this.table.input(performance.now(), (game, timeMs) => game.act(action, cell, timeMs));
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
    if (change === "game") this.showRound();
    else this.markStart();
    if (change === "move") this.markForgiven(true);
    this.events.emit("change", change);
  }

  private showRound(): void {
    const { game, view } = this.table.round.value;
    this.view.show(game);
    if (view) this.view.restoreView(view);
    this.markStart();
    this.markForgiven(false);
    if (!view && this.startCell) {
      // With room around it, or the minimap would cover a start in the far corner.
      this.view.reveal(grown(rectOf(this.startCell), 7));
    }
  }

  private markForgiven(afterMove: boolean): void {
    const forgiven =
      (this.table.round.value.level.guesses !== "classic" && this.game.header().forgiven) || [];
    if (afterMove && forgiven.length === this.forgivenShown) return;
    this.forgivenShown = forgiven.length;
    this.view.decorate("forgiven", { marks: forgiven.map(({ cell }) => ({ kind: "forgiven", cell })) });
    if (afterMove) this.view.announce(words().forgiven);
  }

  private markStart(): void {
    const cell = this.startCell;
    if (cell === this.startShown) return;
    this.startShown = cell;
    this.view.decorate("start", cell && { marks: [{ kind: "start", cell }] });
  }
}
