import type { DBSchema } from "idb";
import type { Snapshot } from "../game/snapshot";
import { Database } from "../storage/database";
import type { Fact, Kind } from "./facts";

/** An unfinished first try at a daily board, as release 0.2.0 kept it. `first-try.ts` moves it among the saves. */
interface DailySave extends Snapshot {
  date: string;
  begun_ms: number;
  minutes_east: number;
}

interface Schema extends DBSchema {
  facts: { key: [Kind, string]; value: Fact };
  "daily-saves": { key: string; value: DailySave };
}

export const databaseName = "sapper-learn";
const version = 1;

export const database = new Database<Schema>(databaseName, version, (created) => {
  created.createObjectStore("facts", { keyPath: ["kind", "id"] });
  created.createObjectStore("daily-saves", { keyPath: "date" });
});
