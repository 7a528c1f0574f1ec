// Whatever replaces an unfinished game leaves a way back to it.

import { signal } from "@preact/signals";
import type { Play } from "../engine/play";
import { randomId } from "../storage/random";
import { isShared } from "./save-store";
import type { Listing, Save, Saves } from "./saves";
import type { Sitting } from "./sitting";
import { snapshotOf } from "./snapshot";

const leftSuffix = "/left";
const latestKept = 3;
const othersKept = 16;
const briefMs = 10_000;
const briefClicks = 5;

const isLeft = ({ slot }: Listing): boolean => slot.endsWith(leftSuffix);

/** Quick restarts would otherwise fill the list. */
const isBrief = ({ place }: Listing): boolean =>
  place.clockMs < briefMs && (place.progress?.clicks ?? briefClicks) < briefClicks;

const stateOf = ({ place: { moves, progress } }: Listing): string =>
  JSON.stringify([moves, progress?.cleared, progress?.clicks]);

/** Another tab took up the game, made no move, and now shows what this one has left. */
const isCopyOf = (left: Listing, game: Listing): boolean =>
  isLeft(left) && !isLeft(game) && game.place.moves !== undefined && stateOf(left) === stateOf(game);

/** Of games that come latest first: all but the latest few and, of the others that are worth it, the longest. */
function surplusOf(games: Listing[], isWorthless: (game: Listing) => boolean = () => false): Listing[] {
  const earlier = games.slice(latestKept);
  const longest = earlier
    .filter((game) => !isWorthless(game))
    .sort((a, b) => b.place.clockMs - a.place.clockMs);
  return [...earlier.filter(isWorthless), ...longest.slice(othersKept)];
}

/** The unfinished games that are not at this tab's table: those that were left, and those of other tabs. */
export class WayBack {
  /** The latest first. */
  readonly games = signal<Listing[]>([]);
  private readonly play: Promise<Play>;
  private readonly saves: Saves;

  /** Only restoring a game waits for `play`, so the saves are read while the engine loads. */
  constructor(play: Promise<Play>, saves: Saves) {
    this.play = play;
    this.saves = saves;
  }

  /** The game at this tab's table; failing that and if `orLatest`, the one that was played last in any tab. */
  async resume(orLatest: boolean): Promise<Sitting | null> {
    const { saves } = this;
    const own = await saves.read(saves.tabSlot);
    const latest = !own && orLatest && (await this.listOthers()).find((game) => !isLeft(game));
    const save = latest ? await saves.read(latest.slot) : own;
    const sitting = save && (await this.restore(save));
    if (sitting && !own) await this.bringHere(sitting, save);
    await this.look();
    return sitting;
  }

  /** Call it just before another game takes the place of `sitting`. */
  leave(sitting: Sitting): void {
    if (sitting.game.status().phase !== "playing") return;
    const slot = sitting.id + leftSuffix;
    const snapshot = snapshotOf(sitting);
    this.games.value = [{ slot, place: snapshot.place }, ...this.games.value];
    this.saves.write(slot, snapshot).then(() => this.look());
  }

  /** Restores a game as it last stood, and has `begin` put it on the table, unless that says no. */
  async goBack(slot: string, begin: (sitting: Sitting) => boolean): Promise<void> {
    const save = await this.saves.read(slot);
    const sitting = save && (await this.restore(save));
    if (sitting && begin(sitting)) await this.bringHere(sitting, save);
    await this.look();
  }

  async discard(game: Listing): Promise<void> {
    await this.release(game);
    await this.look();
  }

  /** Another tab may have played since the last look. */
  async look(): Promise<void> {
    const others = await this.listOthers();
    const unfinished = others.filter(({ place }) => place.unfinished);
    const surplus = [
      ...surplusOf(unfinished.filter(isLeft), isBrief),
      // However brief, since their tabs may still be open.
      ...surplusOf(unfinished.filter((game) => !isLeft(game))),
      ...others.filter(({ place }) => !place.unfinished).slice(othersKept),
    ];
    for (const { slot } of surplus) void this.saves.write(slot, null);
    const kept = unfinished.filter((game) => !surplus.includes(game));
    this.games.value = kept.filter((game) => !kept.some((other) => isCopyOf(other, game)));
  }

  private async listOthers(): Promise<Listing[]> {
    return (await this.saves.list()).filter(({ slot }) => slot !== this.saves.tabSlot && !isShared(slot));
  }

  private async restore(save: Save): Promise<Sitting | null> {
    const sitting = await this.saves.restore(await this.play, save);
    const isCopy = save.slot !== this.saves.tabSlot && !isLeft(save);
    // The tab that it came from may play on, and the history must keep both endings.
    if (isCopy && sitting?.game.status().phase === "playing") sitting.id = randomId();
    return sitting;
  }

  private async bringHere(sitting: Sitting, from: Listing): Promise<void> {
    void this.saves.write(this.saves.tabSlot, snapshotOf(sitting));
    await this.release(from);
  }

  private async release(game: Listing): Promise<void> {
    this.games.value = this.games.value.filter(({ slot }) => slot !== game.slot);
    await (isLeft(game) ? this.saves.write(game.slot, null) : this.saves.withdraw(game));
  }
}
