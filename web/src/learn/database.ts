import type { DBSchema } from "idb";
import type { Snapshot } from "../game/snapshot";
import { Database } from "../storage/database";
import { type Fact, type Kind, version } from "./facts";

/** A first try at a daily board that has not ended. */
export interface DailySave extends Snapshot {
  date: string;
  begun_ms: number;
  minutes_east: number;
}

interface Schema extends DBSchema {
  facts: { key: [Kind, string]; value: Fact };
  "daily-saves": { key: string; value: DailySave };
}

export const databaseName = "sapper-learn";

export const database = new Database<Schema>(databaseName, version, (created) => {
  created.createObjectStore("facts", { keyPath: ["kind", "id"] });
  created.createObjectStore("daily-saves", { keyPath: "date" });
});
