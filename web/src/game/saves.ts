// Games in progress, in IndexedDB. Each tab writes only to slots of its own, so tabs never overwrite each other:
// one for the game at its table, and one for the unfinished game that it left last.

import type { DBSchema, IDBPTransaction, StoreNames } from "idb";
import type { FinishedGame } from "../replay/finished";
import { Database } from "../storage/database";
import { randomId } from "./round";
import type { SavedGame, SavedPlace, Snapshot } from "./snapshot";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
  places: { key: string; value: SavedPlace; indexes: { savedAtMs: number } };
  "set-aside": { key: number; value: Snapshot };
  /** Finished games that the history has yet to take. */
  endings: { key: string; value: FinishedGame };
}

type Change<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>;

export interface Save extends Snapshot {
  slot: string;
  /** This tab wrote it. */
  own: boolean;
}

const version = 2;
const slotKey = "sapper.slot";
const leftSuffix = "/left";
/** Of unfinished games, and as many of the others. */
const slotsKept = 16;
/** Quick restarts would otherwise crowd out the games that someone cares about. */
const worthShelvingMs = 10_000;

/** A slot's name is in sessionStorage only between pages, because a duplicated tab gets a copy of that. */
function claimSlot(): string {
  try {
    const slot = sessionStorage.getItem(slotKey) ?? randomId();
    sessionStorage.removeItem(slotKey);
    addEventListener("pagehide", () => sessionStorage.setItem(slotKey, slot));
    addEventListener("pageshow", () => sessionStorage.removeItem(slotKey));
    return slot;
  } catch {
    // Storage is blocked, which the first read reports.
    return randomId();
  }
}

/** Version 1 did not say which games were unfinished; a dealt one that is not in the history stands for that. */
async function markUnfinished(transaction: Change<"versionchange">): Promise<void> {
  for await (const place of transaction.objectStore("places")) {
    const game = await transaction.objectStore("games").get(place.key);
    await place.update({ ...place.value, paused: false, unfinished: Boolean(game?.first && !game.recorded) });
  }
}

/** Oldest first. */
async function listPlaces(transaction: Change): Promise<{ slot: string; unfinished: boolean }[]> {
  const byAge = transaction.objectStore("places").index("savedAtMs");
  const [slots, places] = await Promise.all([byAge.getAllKeys(), byAge.getAll()]);
  return slots.map((slot, index) => ({ slot, unfinished: places[index]?.unfinished === true }));
}

function drop(transaction: Change, slot: string): Promise<unknown> {
  return Promise.all(
    (["games", "places"] as const).map((store) => transaction.objectStore(store).delete(slot)),
  );
}

function put(transaction: Change, slot: string, { place, game }: Partial<Snapshot>): Promise<unknown> {
  return Promise.all([
    place && transaction.objectStore("places").put(place, slot),
    game && transaction.objectStore("games").put(game, slot),
  ]);
}

const endingKey = ({ id, status }: FinishedGame): string => `${id} ${status.lastEventMs}`;

export class Saves {
  /** The database did not exist before this page. Known after the first read. */
  firstVisit = false;
  private readonly slot = claimSlot();
  private readonly leftSlot = this.slot + leftSuffix;
  private readonly database = new Database<Schema>(
    "sapper-saves",
    version,
    (database, from, _, upgrading) => {
      if (from < 1) {
        this.firstVisit = true;
        database.createObjectStore("games");
        database.createObjectStore("places").createIndex("savedAtMs", "savedAtMs");
        database.createObjectStore("set-aside", { autoIncrement: true });
      }
      database.createObjectStore("endings");
      // A failure aborts the upgrade, and the opening reports that.
      markUnfinished(upgrading).catch(() => {});
    },
  );

  /** The game at this tab's table; failing that and if `orLatest`, the one that was played last in any tab. */
  read(orLatest: boolean): Promise<Save | null> {
    return this.change(async (transaction) => {
      const places = await listPlaces(transaction);
      const atTables = places.map(({ slot }) => slot).filter((slot) => !slot.endsWith(leftSuffix));
      const chosen = atTables.includes(this.slot) || !orLatest ? this.slot : atTables.at(-1);
      const unused = [true, false]
        .flatMap((kind) => places.filter(({ unfinished }) => unfinished === kind).slice(0, -slotsKept))
        .filter(({ slot }) => slot !== chosen && slot !== this.leftSlot);
      await Promise.all(unused.map(({ slot }) => drop(transaction, slot)));
      return this.readSlot(transaction, chosen);
    });
  }

  hasUnfinished(): Promise<boolean> {
    return this.change(async (transaction) => (await this.unfinishedSlot(transaction)) !== undefined);
  }

  /** The game that this tab left; failing that, the unfinished one that was played last in another. */
  readUnfinished(): Promise<Save | null> {
    return this.change(async (transaction) =>
      this.readSlot(transaction, await this.unfinishedSlot(transaction)),
    );
  }

  /** All or nothing. `game` may be left out if it is as last written, and a `left` of null removes that game. */
  async write(place: SavedPlace, game?: SavedGame, left?: Snapshot | null): Promise<void> {
    await this.changeAtOnce((transaction) =>
      Promise.all([
        put(transaction, this.slot, { place, game }),
        left === null ? drop(transaction, this.leftSlot) : left && put(transaction, this.leftSlot, left),
      ]),
    );
  }

  /** Before another game is left: a long one that was left earlier moves to a slot that no tab writes to. */
  async shelveLeft(): Promise<void> {
    await this.change(async (transaction) => {
      const save = await this.readSlot(transaction, this.leftSlot);
      if (save && save.place.clockMs >= worthShelvingMs)
        await put(transaction, save.game.id + leftSuffix, save);
    });
  }

  /** Copies another tab's save to this table. It is offered no more, unless that tab plays on. */
  async takeOver(save: Save, here: Snapshot): Promise<void> {
    await this.change(async (transaction) => {
      await put(transaction, this.slot, here);
      const place = await transaction.objectStore("places").get(save.slot);
      if (place?.savedAtMs !== save.place.savedAtMs) return;
      await put(transaction, save.slot, { place: { ...place, unfinished: false } });
    });
  }

  async setAside({ slot, game, place }: Save): Promise<void> {
    await this.change((transaction) =>
      Promise.all([transaction.objectStore("set-aside").add({ game, place }), drop(transaction, slot)]),
    );
  }

  async addEnding(game: FinishedGame): Promise<void> {
    await this.changeAtOnce((transaction) => transaction.objectStore("endings").put(game, endingKey(game)));
  }

  listEndings(): Promise<FinishedGame[]> {
    return this.database.use((database) => database.getAll("endings"));
  }

  dropEnding(game: FinishedGame): Promise<void> {
    return this.database.use((database) => database.delete("endings", endingKey(game)));
  }

  private async unfinishedSlot(transaction: Change): Promise<string | undefined> {
    const places = await listPlaces(transaction);
    const slots = places
      .filter(({ slot, unfinished }) => unfinished && slot !== this.slot)
      .map(({ slot }) => slot);
    return slots.includes(this.leftSlot) ? this.leftSlot : slots.at(-1);
  }

  private async readSlot(transaction: Change, slot: string | undefined): Promise<Save | null> {
    if (slot === undefined) return null;
    const [game, place] = await Promise.all([
      transaction.objectStore("games").get(slot),
      transaction.objectStore("places").get(slot),
    ]);
    return game && place ? { game, place, slot, own: slot === this.slot || slot === this.leftSlot } : null;
  }

  private change<T>(work: (transaction: Change) => Promise<T>): Promise<T> {
    return this.database.use(async (database) => {
      const transaction = database.transaction([...database.objectStoreNames], "readwrite");
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    });
  }

  /** For work that asks all at once. Without the commit, a page that is closing is gone before it is stored. */
  private changeAtOnce(work: (transaction: Change) => Promise<unknown>): Promise<unknown> {
    return this.change((transaction) => {
      const working = work(transaction);
      transaction.commit();
      return working;
    });
  }
}
