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

let askedToPersist = false;

/** Without this, Safari clears a site's data after a week away. Firefox puts it to the player, so ask with cause. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
