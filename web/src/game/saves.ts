// Games in progress, in IndexedDB. Each tab writes only to a slot of its own, so tabs never overwrite each other.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { randomId } from "./round";
import type { SavedGame, SavedPlace, Snapshot } from "./snapshot";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
  places: { key: string; value: SavedPlace; indexes: { savedAtMs: number } };
  "set-aside": { key: number; value: Snapshot };
}

const slotKey = "sapper.slot";
const slotsKept = 16;

/** A slot's name is in sessionStorage only between pages, because a duplicated tab gets a copy of that. */
function claimSlot(): string {
  const slot = sessionStorage.getItem(slotKey) ?? randomId();
  sessionStorage.removeItem(slotKey);
  addEventListener("pagehide", () => sessionStorage.setItem(slotKey, slot));
  addEventListener("pageshow", () => sessionStorage.removeItem(slotKey));
  return slot;
}

export class Saves {
  private readonly database: IDBPDatabase<Schema>;
  private readonly slot = claimSlot();

  private constructor(database: IDBPDatabase<Schema>) {
    this.database = database;
  }

  static async open(): Promise<Saves> {
    const database = await openDB<Schema>("sapper-saves", 1, {
      upgrade(created) {
        created.createObjectStore("games");
        created.createObjectStore("places").createIndex("savedAtMs", "savedAtMs");
        created.createObjectStore("set-aside", { autoIncrement: true });
      },
      blocking: () => database.close(),
    });
    return new Saves(database);
  }

  /** This tab's save, or else the one that was played last. Slots long unused are dropped. */
  async read(): Promise<(Snapshot & { slot: string; own: boolean }) | null> {
    const transaction = this.database.transaction(["games", "places"], "readwrite");
    const [games, places] = [transaction.objectStore("games"), transaction.objectStore("places")];
    const slots = await places.index("savedAtMs").getAllKeys();
    const slot = slots.includes(this.slot) ? this.slot : slots.at(-1);
    const unused = slots.slice(0, -slotsKept).filter((old) => old !== slot);
    const [game, place] = await Promise.all([
      slot === undefined ? undefined : games.get(slot),
      slot === undefined ? undefined : places.get(slot),
      ...unused.flatMap((old) => [games.delete(old), places.delete(old)]),
      transaction.done,
    ]);
    return slot !== undefined && game && place ? { game, place, slot, own: slot === this.slot } : null;
  }

  async write(place: SavedPlace, game?: SavedGame): Promise<void> {
    const transaction = this.database.transaction(["games", "places"], "readwrite");
    const writes = [
      transaction.objectStore("places").put(place, this.slot),
      game && transaction.objectStore("games").put(game, this.slot),
    ];
    // Without this, a page that is closing is gone before the transaction commits.
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
  }

  async setAside(slot: string, { game, place }: Snapshot): Promise<void> {
    const transaction = this.database.transaction(["games", "places", "set-aside"], "readwrite");
    await Promise.all([
      transaction.objectStore("set-aside").add({ game, place }),
      transaction.objectStore("games").delete(slot),
      transaction.objectStore("places").delete(slot),
      transaction.done,
    ]);
  }
}
