import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type OpenDBCallbacks, openDB } from "idb";

type Upgrade<Schema extends DBSchema> = OpenDBCallbacks<Schema>["upgrade"];

/** An IndexedDB database that outlives its connection, which Safari closes while a page is in the background. */
export class Database<Schema extends DBSchema> {
  private readonly connect: () => Promise<IDBPDatabase<Schema>>;
  private connection: IDBPDatabase<Schema> | undefined;
  private connecting: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string, version: number, upgrade: Upgrade<Schema>) {
    // It is blocking when a later version, in another tab, waits to upgrade.
    const close = (): void => this.close();
    this.connect = async () => {
      this.connection = await openDB<Schema>(name, version, { upgrade, blocking: close, terminated: close });
      return this.connection;
    };
  }

  /**
   * `work` must be one transaction, since it is run again on a new connection if it fails. On an open connection
   * it starts at once, which a closing page needs.
   */
  async use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    if (this.connection) {
      try {
        return await work(this.connection);
      } catch {
        this.close();
      }
    }
    this.connecting ??= this.connect().finally(() => {
      this.connecting = undefined;
    });
    return work(await this.connecting);
  }

  private close(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}

/** Grows each time that something worth keeping is stored in a browser that has refused to keep it for good. */
export const unprotectedWrites = signal(0);

let granted: Promise<boolean> | undefined;

/** Firefox puts it to the player, so ask with cause. Over plain HTTP there is nobody to ask. */
export function askToPersist(): void {
  granted ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  granted.then((isGranted) => isGranted || unprotectedWrites.value++);
}

export const isPersistent = async (): Promise<boolean> => (await navigator.storage?.persisted?.()) ?? false;

/** Safari, which every browser on an iPhone is inside, does so to any site that is not installed. */
export const clearsAfterAWeek = (): boolean =>
  /AppleWebKit/.test(navigator.userAgent) &&
  !/Chrome\/|Android/.test(navigator.userAgent) &&
  !matchMedia("(display-mode: standalone)").matches;
