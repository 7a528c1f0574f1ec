// Unfinished games as records. Another device's game joins those that were left here, and goes again once it has been
// finished or discarded anywhere. Of two states of a game, the one with more moves stands.

import { EngineError } from "../engine/module";
import { isShared } from "../game/save-store";
import type { Listing, Saves } from "../game/saves";
import type { SavedGame, SavedPlace } from "../game/snapshot";
import { fromText, isBase64, toText } from "../storage/base64";
import { Preferences, storageBlocked } from "../storage/preferences";
import {
  fits,
  isFlag,
  isText,
  type Offer,
  type Rank,
  type SharedPart,
  winnersAmong,
} from "../storage/shared-part";
import { site } from "../storage/site";

interface Known {
  moves: number;
  closed: boolean;
}

interface UnfinishedRecord extends Known {
  /** The game's id or, for a game of which there is only one, its shared slot. */
  key: string;
  game?: Omit<SavedGame, "replay"> & { replay: string };
  place?: SavedPlace;
}

interface Held extends Listing {
  key: string;
  moves: number;
  /** The server dealt it, and it is at a table. */
  ranked: boolean;
  begunMs: number;
}

/** A game is sent when the player leaves the page, or has not moved for so long. */
const restMs = 10_000;
/** Quick restarts are not worth picking up. */
const fewestMoves = 3;
const mostRemembered = 200;
const leftSuffix = "/left";

/** The games that other devices know of, the latest last. */
const known = new Preferences<{ games: [string, Known][] }>(
  `unfinished${site}`,
  { games: [] },
  { games: (games) => Array.isArray(games) && games.every(Array.isArray) },
);

const rankOf = ({ moves, closed }: Known): Rank => [moves, Number(closed)];

const movesOf = ({ moves = {} }: SavedPlace): number =>
  Object.values(moves).reduce((sum, count) => sum + count, 0);

/** On another device it could be tried out with hints, or finished too. A pause, or leaving it, ends its chance. */
const mayStillRank = ({ ranked, place }: Held): boolean => ranked && !place.progress?.hadPause;

function remember(changes: [string, Known][]): void {
  if (changes.length === 0) return;
  const keys = new Set(changes.map(([key]) => key));
  const others = known.value.games.filter(([key]) => !keys.has(key));
  known.update({ games: [...others, ...changes].slice(-mostRemembered) });
}

const recordChecks = { key: isText, moves: Number.isSafeInteger, closed: isFlag };

/** The rest is checked, as any save is, when the game is picked up. */
const hasSave = ({ game, place }: UnfinishedRecord): boolean =>
  isBase64(game?.replay) && place?.unfinished === true && Number.isFinite(place.savedAtMs);

export class SharedUnfinished implements SharedPart {
  readonly kind = "unfinished";
  private readonly saves: Saves;
  private readonly onMerged: () => void;
  /** When each game was first seen with as many moves as it has. */
  private restingSince = new Map<string, number>();
  private hurried = false;
  private lastHeld: Held[] = [];

  constructor(saves: Saves, onMerged: () => void) {
    this.saves = saves;
    this.onMerged = onMerged;
  }

  /** Any tab may have moved. */
  revision(): unknown {
    return {};
  }

  async list(): Promise<Offer[]> {
    const held = await this.held();
    // Games that cannot be read would pass for discarded ones.
    if (storageBlocked.value) return [];
    const before = new Map(known.value.games);
    const now = performance.now();
    const stamps = held.map(({ key, moves }) => `${key} ${moves}`);
    this.restingSince = new Map(stamps.map((stamp) => [stamp, this.restingSince.get(stamp) ?? now]));
    const rests = ({ key, moves }: Held): boolean =>
      document.hidden || now - (this.restingSince.get(`${key} ${moves}`) ?? now) >= restMs;
    const isDue = (game: Held): boolean => this.hurried || (game.moves >= fewestMoves && rests(game));
    const further = held.filter(
      (game) => game.moves > (before.get(game.key)?.moves ?? -1) && isDue(game) && !mayStillRank(game),
    );
    this.hurried = false;
    const gone = [...before].filter(([key, { closed }]) => !closed && !held.some((game) => game.key === key));
    remember([
      ...further.map(({ key, moves }): [string, Known] => [key, { moves, closed: false }]),
      ...gone.map(([key, { moves }]): [string, Known] => [key, { moves, closed: true }]),
    ]);
    return known.value.games.map(([key, state]) => ({
      key,
      rank: rankOf(state),
      // The end of a game is sent only if the game was.
      atMs: held.find((game) => game.key === key)?.begunMs ?? Number.POSITIVE_INFINITY,
      frees: state.closed ? "only" : undefined,
      data: () => (state.closed ? { key, ...state } : this.recordOf(key, state, held)),
    }));
  }

  async merge(items: unknown[]): Promise<void> {
    const records = items
      .filter((item) => fits<UnfinishedRecord>(item, recordChecks))
      .filter((record) => record.closed || hasSave(record));
    const winners = winnersAmong(new Map(known.value.games), records, ({ key }) => key, rankOf);
    const held = await this.held();
    for (const record of winners) await this.take(record, held);
    remember(winners.map(({ key, moves, closed }) => [key, { moves, closed }]));
    this.onMerged();
  }

  hurry(): void {
    this.hurried = true;
  }

  /** Only games that have been sent as they stand. */
  async remove(sinceMs: number): Promise<void> {
    await this.held();
    const sent = new Map(known.value.games);
    for (const { slot, key, moves, begunMs } of this.lastHeld) {
      const isSafe = (sent.get(key)?.moves ?? -1) >= moves;
      if (isSafe && begunMs >= sinceMs && slot !== this.saves.tabSlot) await this.saves.write(slot, null);
    }
    this.onMerged();
  }

  forget(): void {
    known.update({ games: [] });
  }

  /** The furthest state of each game first. */
  private async held(): Promise<Held[]> {
    const games: Held[] = [];
    for (const { slot, place } of await this.saves.list()) {
      const game = place.unfinished && (await this.identify({ slot, place }));
      if (game) games.push({ ...game, slot, place, moves: movesOf(place) });
    }
    this.lastHeld = games;
    games.sort((a, b) => b.moves - a.moves);
    return games.filter((game) => game === games.find(({ key }) => key === game.key));
  }

  private async identify({ slot, place }: Listing): Promise<Omit<Held, keyof Listing | "moves"> | null> {
    const unchanged = this.lastHeld.find(
      (game) => game.slot === slot && game.place.savedAtMs === place.savedAtMs,
    );
    if (unchanged) return unchanged;
    const game = (await this.saves.read(slot))?.game;
    if (!game) return null;
    const ranked = Boolean(game.ticket) && !slot.endsWith(leftSuffix);
    return { key: isShared(slot) ? slot : game.id, ranked, begunMs: game.begun?.at_ms ?? 0 };
  }

  private async recordOf(key: string, state: Known, held: Held[]): Promise<UnfinishedRecord | undefined> {
    const slot = held.find((game) => game.key === key)?.slot;
    const save = slot && (await this.saves.read(slot));
    if (!save || movesOf(save.place) !== state.moves) return undefined;
    const game = { ...save.game, replay: toText(save.game.replay) };
    return { key, ...state, game, place: { ...save.place, view: null } };
  }

  private async take({ key, moves, game, place }: UnfinishedRecord, held: Held[]): Promise<void> {
    const slot = isShared(key) ? key : key + leftSuffix;
    const here = held.find((other) => other.key === key);
    if (game && place) {
      if (here && here.moves >= moves) return;
      const stored = await this.saves.write(slot, {
        game: { ...game, replay: fromText(game.replay) },
        place,
      });
      if (!stored) throw new EngineError("history-blocked", "This browser does not let Sapper store a game.");
    } else if (here?.slot === slot && here.moves <= moves && !isShared(slot)) {
      // A game at a table is never taken from under the player, and a daily board's result ends its first try.
      await this.saves.write(slot, null);
    }
  }
}
