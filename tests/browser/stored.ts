// What a page holds and has stored, and a storage that fails on demand.

import type { BrowserContext, Page } from "@playwright/test";

export const boardMarkup = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** The records of an IndexedDB store. */
export const stored = (page, database, store) =>
  page.evaluate(
    async ([name, table]) => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      // Opening one that is not there would create it.
      if (!(await indexedDB.databases()).some((known) => known.name === name)) return [];
      const connection = await result(indexedDB.open(name));
      const begin = window.realTransaction ?? connection.transaction;
      const records = await result(begin.call(connection, table).objectStore(table).getAll());
      connection.close();
      return records;
    },
    [database, store],
  );

export const historyIds = async (page) =>
  (await stored(page, "sapper-history", "shelves")).flat().map(({ id }) => id);

/** Call it before a page is opened; `failStorage` and `closeConnections` need it. */
export function useFragileStorage(context: BrowserContext) {
  return context.addInitScript(() => {
    window.connections = new Set();
    window.realTransaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connections.add(this);
      if (localStorage.failing?.includes(this.name)) throw new DOMException("Lost", "UnknownError");
      return window.realTransaction.apply(this, args);
    };
  });
}

/** These databases fail in every tab, until the next call. */
export const failStorage = (page: Page, ...databases: string[]) =>
  page.evaluate((names) => localStorage.setItem("failing", names), databases.join());

/** As Safari does to a page in the background, with no event. */
export const closeConnections = (page: Page) =>
  page.evaluate(() => {
    for (const connection of window.connections) connection.close();
  });
