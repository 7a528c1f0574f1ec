import type { Game } from "../../engine/game";
import { Table } from "../../game/table";

/** Only the marked cell is sure to be safe, so a first press anywhere opens that: no slip can end a streak. */
export class DailyTable extends Table {
  override input(stamp: number, record: (game: Game, timeMs: number) => void, wakes = true): void {
    const { first } = this.round.value;
    const starts = wakes && first && this.phase.value === "ready";
    super.input(stamp, starts ? (game, timeMs) => game.act("dig", first, timeMs) : record, wakes);
  }
}
