import { signal } from "@preact/signals";
import type { DBSchema, IDBPDatabase, IDBPTransaction } from "idb";
import { EngineError } from "../engine/module";
import { loadPlay } from "../engine/play";
import type { Bytes } from "../engine/types";
import { Database } from "../storage/database";
import { groupBy } from "./group";
import { fromVersion1, newcomerTest, type Summary, type SummaryOfVersion1 } from "./summary";

interface Schema extends DBSchema {
  /** IndexedDB is slow per record, so summaries are kept in a few long lists, by a hash of their id. */
  shelves: { key: number; value: Summary[] };
  /** Packed `.sapper` files, by id. */
  replays: { key: string; value: Bytes };
  /** The chance to win that a game gave away, by id, once it is graded; null if it cannot be. */
  "given-away": { key: string; value: number | null };
}

const stores: ["shelves", "replays", "given-away"] = ["shelves", "replays", "given-away"];

type Change = IDBPTransaction<Schema, typeof stores, "readwrite">;

export interface StoredGame {
  summary: Summary;
  packed: Bytes;
}

const name = "sapper-history";
const version = 3;
const shelfCount = 64;

/** Grows whenever this tab or another changes the history. */
export const revision = signal(0);
const otherTabs = new BroadcastChannel(name);
otherTabs.onmessage = () => {
  revision.value = revision.value + 1;
};

function shelfOf(id: string): number {
  return [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0) % shelfCount;
}

const history = new Database<Schema>(name, version, async (database, storedVersion, _, upgrade) => {
  if (storedVersion === 0) {
    database.createObjectStore("shelves");
    database.createObjectStore("replays");
  }
  if (storedVersion < 3) database.createObjectStore("given-away");
  if (storedVersion !== 1) return;
  for await (const shelf of upgrade.objectStore("shelves")) {
    await shelf.update((shelf.value as unknown as SummaryOfVersion1[]).map(fromVersion1));
  }
});

function explained(error: unknown): EngineError {
  const cause = error instanceof DOMException ? error.name : "";
  if (cause === "QuotaExceededError") {
    return new EngineError(
      "history-full",
      "The browser's storage is full. Back up the history and delete some games.",
    );
  }
  if (cause === "VersionError") {
    return new EngineError("newer-history", "The history was stored by a newer Sapper. Reload the page.");
  }
  return new EngineError(
    "history-blocked",
    "This browser does not let Sapper keep a history. Allow site data for it.",
  );
}

async function using<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  // The engine spells the kinds of game, for an upgrade and for whoever summarizes a game next.
  await loadPlay();
  try {
    return await history.use(work);
  } catch (error) {
    throw explained(error);
  }
}

/** All or nothing, and never interleaved with another tab's change. */
function change<T>(work: (transaction: Change) => Promise<T>): Promise<T> {
  return using(async (database) => {
    const transaction = database.transaction(stores, "readwrite");
    const working = work(transaction).catch((error: unknown) => {
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    revision.value = revision.value + 1;
    otherTabs.postMessage(null);
    return result;
  });
}

/** An object that a record holds many times is stored, and read, once. */
function sharingSpecs(shelf: Summary[]): Summary[] {
  const specs = new Map(shelf.map((game) => [game.kind, game.spec]));
  return shelf.map((game) => ({ ...game, spec: specs.get(game.kind) ?? game.spec }));
}

async function editShelves<T extends { id: string }>(
  transaction: Change,
  items: readonly T[],
  edit: (shelf: Summary[], items: T[]) => Summary[],
): Promise<void> {
  const shelves = transaction.objectStore("shelves");
  const edits = [...groupBy(items, (item) => shelfOf(item.id))].map(async ([key, ofShelf]) => {
    await shelves.put(sharingSpecs(edit((await shelves.get(key)) ?? [], ofShelf)), key);
  });
  await Promise.all(edits);
}

function without(shelf: Summary[], games: readonly { id: string }[]): Summary[] {
  const ids = new Set(games.map((game) => game.id));
  return shelf.filter((game) => !ids.has(game.id));
}

const forgetGrades = (transaction: Change, games: readonly Summary[]) =>
  Promise.all(games.map(({ id }) => transaction.objectStore("given-away").delete(id)));

async function write(transaction: Change, games: StoredGame[]): Promise<void> {
  const replays = transaction.objectStore("replays");
  const summaries = games.map((game) => game.summary);
  await Promise.all(games.map(({ summary, packed }) => replays.put(packed, summary.id)));
  await forgetGrades(transaction, summaries);
  await editShelves(transaction, summaries, (shelf, added) => [...without(shelf, added), ...added]);
}

/** Oldest first. */
export async function listGames(): Promise<Summary[]> {
  const shelves = await using((database) => database.getAll("shelves"));
  return shelves.flat().sort((a, b) => a.playedAtMs - b.playedAtMs || a.timeMs - b.timeMs);
}

export function readPacked(id: string): Promise<Bytes | undefined> {
  return using((database) => database.get("replays", id));
}

/** By id, for the games that have been graded. */
export function readGivenAway(): Promise<Map<string, number | null>> {
  return using(async (database) => {
    const { store } = database.transaction("given-away");
    const [ids, shares] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(ids.map((id, index) => [id, shares[index] ?? null]));
  });
}

/** It changes no game, so `revision` stays. */
export async function putGivenAway(id: string, share: number | null): Promise<void> {
  await using((database) => database.put("given-away", share, id));
}

/** Replaces the games with the same ids. */
export function putGames(games: StoredGame[]): Promise<void> {
  return change((transaction) => write(transaction, games));
}

/** Leaves out the games that are there already, and resolves to those that were added. */
export function addGames(games: StoredGame[]): Promise<Summary[]> {
  return change(async (transaction) => {
    const isNew = newcomerTest((await transaction.objectStore("shelves").getAll()).flat());
    const added = games.filter((game) => isNew(game.summary));
    await write(transaction, added);
    return added.map((game) => game.summary);
  });
}

/** Does nothing if the game has been deleted meanwhile, or has ended again. */
export function addMeasures(measured: Summary): Promise<void> {
  const isSame = (game: Summary): boolean => game.id === measured.id && game.clicks === measured.clicks;
  return change((transaction) =>
    editShelves(transaction, [measured], (shelf) =>
      shelf.map((game) => (isSame(game) ? { ...measured, imported: game.imported, mine: game.mine } : game)),
    ),
  );
}

export type Claim = Pick<Summary, "id" | "imported" | "mine">;

/** Says whose these games are. A game that is not here is passed over. */
export function settleClaims(claims: readonly Claim[]): Promise<void> {
  const byId = new Map(claims.map(({ id, imported, mine }) => [id, { imported, mine }]));
  return change((transaction) =>
    editShelves(transaction, claims, (shelf) => shelf.map((game) => ({ ...game, ...byId.get(game.id) }))),
  );
}

export const claimGames = (games: readonly Claim[], mine: boolean): Promise<void> =>
  settleClaims(games.map(({ id, imported }) => ({ id, imported, mine })));

export function deleteGames(games: readonly Summary[]): Promise<void> {
  return change(async (transaction) => {
    await Promise.all(games.map(({ id }) => transaction.objectStore("replays").delete(id)));
    await forgetGrades(transaction, games);
    await editShelves(transaction, games, without);
  });
}
