// Whatever replaces an unfinished game leaves one step back to it.

import { signal } from "@preact/signals";
import { EngineError } from "../engine/module";
import type { Play } from "../engine/play";
import { words } from "../i18n/en/game";
import { noteBlocked } from "../storage/preferences";
import { download } from "../ui/files";
import { notify } from "../ui/notices";
import { type Round, randomId } from "./round";
import type { Save, Saves } from "./saves";
import { restoreRound, type Snapshot, snapshotOf } from "./snapshot";

/** Brings games back from the saves, and remembers the one that was left, in case storage is blocked. */
export class WayBack {
  /** There is an unfinished game to go back to. */
  readonly open = signal(false);
  /** Undefined while this page has neither left a game nor gone back to one. */
  left: Snapshot | null | undefined;
  private returning: Round | undefined;
  private readonly play: Play;
  private readonly saves: Saves;

  constructor(play: Play, saves: Saves) {
    this.play = play;
    this.saves = saves;
  }

  /** Null if there is no save, or if it had to be set aside. */
  async resume(fromAnyTab: boolean): Promise<Round | null> {
    const save = await this.saves.read(fromAnyTab).catch(noteBlocked);
    const round = save && (await this.restore(save));
    if (round) await this.arrive(round, save);
    await this.look();
    return round;
  }

  /** Call it just before `next` takes the place of `round`. */
  leave(round: Round, next?: Round): void {
    const returns = next !== undefined && next === this.returning;
    if (round.game.status().phase === "playing") {
      if (!returns) this.saves.shelveLeft().catch(noteBlocked);
      this.left = snapshotOf(round);
    } else if (returns) {
      this.left = null;
    }
    if (this.left) this.open.value = true;
  }

  /** Restores the game, and has `begin` put it on the table. */
  async goBack(begin: (round: Round) => void): Promise<void> {
    const save = this.left ? null : await this.saves.readUnfinished().catch(noteBlocked);
    const round = this.left ? await restoreRound(this.play, this.left) : save && (await this.restore(save));
    if (round) {
      this.returning = round;
      begin(round);
      this.returning = undefined;
      if (save) await this.arrive(round, save);
    }
    await this.look();
  }

  private async arrive(round: Round, save: Save): Promise<void> {
    if (!save.own) await this.saves.takeOver(save, snapshotOf(round)).catch(noteBlocked);
  }

  /** Another tab may have played since the last look. */
  async look(): Promise<void> {
    // While storage fails, a game that was there still is.
    const saved = await this.saves.hasUnfinished().catch(() => this.open.value && this.left === undefined);
    this.open.value = Boolean(this.left) || saved;
  }

  private async restore(save: Save): Promise<Round | null> {
    try {
      const round = await restoreRound(this.play, save);
      // The tab that it came from may play on, and the history must keep both endings.
      if (!save.own && round.game.status().phase === "playing") round.id = randomId();
      return round;
    } catch (error) {
      // A game under a guess rule loads a module of its own, and its save is sound even if that fails.
      if (error instanceof EngineError && error.code === "engine-failed") throw error;
      await this.saves.setAside(save).catch(noteBlocked);
      const run = (): void => download("set-aside.sapper", save.game.replay);
      notify(words().saveSetAside, { problem: true, action: { label: words().download, run } });
      return null;
    }
  }
}
