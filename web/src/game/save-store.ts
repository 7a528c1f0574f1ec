// The database of saves, and the writes that are on their way into it. A write waits until the database has taken it.
// Browsers drop the transactions of a page that closes, so such a page leaves what still waits in localStorage, which
// it can write at once. The next page to use the database carries that in first.

import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from "idb";
import mitt from "mitt";
import type { FinishedGame } from "../replay/finished";
import { fromText, toText } from "../storage/base64";
import { Database } from "../storage/database";
import { noteBlocked } from "../storage/preferences";
import { randomId } from "../storage/random";
import { lacksMovesOf, type SavedGame, type SavedPlace, type Snapshot } from "./snapshot";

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

/** A `snapshot` of null empties the slot. */
export type Write = { key: string; snapshot: Snapshot | null } | { key: string; ending: FinishedGame };

const name = "sapper-saves";
const version = 3;
const leftoverPrefix = `sapper.unsaved.${version}.`;
/** Of replays. In base64 they fill half of localStorage, so that settings still fit. */
const mostLeftoverBytes = 2_000_000;
const retryMs = 1000;

/** Every tab may write to a slot that begins so. It takes only a save that goes on from the one that it holds. */
export const sharedPrefix = "shared/";
export const isShared = (slot: string): boolean => slot.startsWith(sharedPrefix);

/** Version 1 did not say which games were unfinished; a dealt one that is not in the history stands for that. */
async function markUnfinished(transaction: Change<"versionchange">): Promise<void> {
  for await (const place of transaction.objectStore("places")) {
    const game = await transaction.objectStore("games").get(place.key);
    await place.update({ ...place.value, paused: false, unfinished: Boolean(game?.first && !game.recorded) });
  }
}

/** An ending stands, and beats any game that is still going. Otherwise no move and no time is taken back. */
function mayReplace(place: SavedPlace, stored: SavedPlace | undefined): boolean {
  if (!stored?.unfinished) return !stored;
  if (!place.unfinished) return true;
  return !lacksMovesOf(place, stored) && (lacksMovesOf(stored, place) || place.clockMs >= stored.clockMs);
}

const bytesOf = (write: Write): number =>
  ("ending" in write ? write.ending : write.snapshot?.game)?.replay.length ?? 0;

/** By their keys in localStorage. */
function readLeftovers(): Map<string, Write[]> {
  const read = (key: string): Write[] =>
    JSON.parse(localStorage.getItem(key) ?? "[]", (field, value) =>
      field === "replay" ? fromText(value) : value,
    );
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(leftoverPrefix));
    return new Map(keys.map((key) => [key, read(key)]));
  } catch {
    // Where it is blocked, nothing was left in it.
    return new Map();
  }
}

export class SaveStore {
  /** The database did not exist before this page. Known after the first read. */
  firstVisit = false;
  /** Names a shared slot that may hold something else than this page wrote to it. */
  readonly news = mitt<Record<string, undefined>>();
  private readonly otherTabs = new BroadcastChannel(name);
  private readonly waiting = new Map<string, Write>();
  /** These are in the database, so that a change of the clock or the view need not write them again. */
  private readonly storedGames = new WeakSet<SavedGame>();
  private readonly leftoverKey = leftoverPrefix + randomId();
  private nextFlush: Promise<void> | undefined;
  private retry: number | undefined;
  private hasOpened = false;
  private closing = false;
  private readonly database = new Database<Schema>(name, version, (database, from, _, upgrading) => {
    if (from < 1) {
      this.firstVisit = true;
      database.createObjectStore("games");
      database.createObjectStore("places").createIndex("savedAtMs", "savedAtMs");
      database.createObjectStore("set-aside", { autoIncrement: true });
    }
    if (from < 2) {
      database.createObjectStore("endings");
      // A failure aborts the upgrade, and the opening reports that.
      markUnfinished(upgrading).catch(() => {});
    }
  });

  constructor() {
    this.otherTabs.onmessage = ({ data }) => this.news.emit(data);
    for (const type of ["pagehide", "pageshow"]) {
      addEventListener(type, () => {
        this.closing = type === "pagehide";
        this.leaveWhatWaits();
      });
    }
  }

  /** True once it is in the database. After a failure, which the player is told, it is tried until it is. */
  write(write: Write): Promise<boolean> {
    // In the order of writing.
    this.waiting.delete(write.key);
    this.waiting.set(write.key, write);
    if (this.closing) this.leaveWhatWaits();
    return this.flushSoon();
  }

  cancel(key: string): void {
    this.waiting.delete(key);
  }

  /** What is on its way into slots. */
  waitingSnapshots(): Map<string, Snapshot | null> {
    const writes = [...this.waiting.values()].filter((write) => "snapshot" in write);
    return new Map(writes.map(({ key, snapshot }) => [key, snapshot]));
  }

  /** One transaction, which comes after all that was written so far. A full database can still be read. */
  async use<T>(work: (transaction: Change) => Promise<T>): Promise<T> {
    await this.flushSoon();
    return this.database.use(async (database) => {
      const transaction = this.begin(database);
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    });
  }

  private begin(database: IDBPDatabase<Schema>): Change {
    this.hasOpened = true;
    return database.transaction([...database.objectStoreNames], "readwrite");
  }

  /** Writes that are made together are stored together, or not at all. */
  private flushSoon(): Promise<boolean> {
    this.nextFlush ??= Promise.resolve().then(() => {
      this.nextFlush = undefined;
      return this.flush();
    });
    return this.nextFlush.then(
      () => true,
      () => {
        noteBlocked();
        clearTimeout(this.retry);
        if (this.waiting.size > 0) this.retry = setTimeout(() => this.flushSoon(), retryMs);
        return false;
      },
    );
  }

  private flush(): Promise<void> {
    return this.database.use(async (database) => {
      const leftovers = this.closing ? new Map<string, Write[]>() : readLeftovers();
      const writes = [...leftovers.values(), [...this.waiting.values()]].flat();
      if (writes.length === 0) return;
      const transaction = this.begin(database);
      const [taken] = await Promise.all([this.applyAll(transaction, writes), transaction.done]);
      for (const key of leftovers.keys()) localStorage.removeItem(key);
      for (const [index, write] of writes.entries()) this.confirm(write, taken[index] === true);
      if (this.closing) this.leaveWhatWaits();
    });
  }

  private async applyAll(transaction: Change, writes: Write[]): Promise<boolean[]> {
    if (!writes.some(({ key }) => isShared(key))) {
      const applying = Promise.all(writes.map((write) => this.apply(transaction, write)));
      // This gives a game that is too long for localStorage its best chance on a page that is closing.
      transaction.commit();
      return applying;
    }
    // One by one, since two pages' saves for one slot may be among them, and the second must see the first.
    const taken: boolean[] = [];
    for (const write of writes) taken.push(await this.apply(transaction, write));
    return taken;
  }

  /** False if a shared slot has come further. */
  private async apply(transaction: Change, write: Write): Promise<boolean> {
    const { key } = write;
    const [games, places] = [transaction.objectStore("games"), transaction.objectStore("places")];
    if ("ending" in write) {
      await transaction.objectStore("endings").put(write.ending, key);
    } else if (write.snapshot) {
      const { game, place } = write.snapshot;
      if (isShared(key) && !mayReplace(place, await places.get(key))) return false;
      await Promise.all([places.put(place, key), this.storedGames.has(game) || games.put(game, key)]);
    } else {
      await Promise.all([places.delete(key), games.delete(key)]);
    }
    return true;
  }

  private confirm(write: Write, taken: boolean): void {
    const { key } = write;
    if (this.waiting.get(key) === write) this.waiting.delete(key);
    if (!taken) this.news.emit(key);
    else if (isShared(key)) this.otherTabs.postMessage(key);
    else if ("snapshot" in write && write.snapshot) this.storedGames.add(write.snapshot.game);
  }

  private leaveWhatWaits(): void {
    // Without a database, nobody would ever clear it away.
    const writes = this.closing && this.hasOpened ? [...this.waiting.values()] : [];
    const bytes = writes.reduce((sum, write) => sum + bytesOf(write), 0);
    try {
      localStorage.removeItem(this.leftoverKey);
      if (writes.length === 0 || bytes > mostLeftoverBytes) return;
      const text = JSON.stringify(writes, (field, value) => (field === "replay" ? toText(value) : value));
      localStorage.setItem(this.leftoverKey, text);
    } catch {
      // The transaction may still get through.
    }
  }
}
