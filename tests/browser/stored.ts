// What a page holds and has stored, and a storage that fails on demand.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContext, Page } from "@playwright/test";
import { root } from "../support/program";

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

/** A page in a browser that holds what an earlier release stored. */
export function pageWithStorage(browser: Browser, baseURL: string, fixture: string) {
  const held = JSON.parse(readFileSync(join(root, "tests/fixtures", fixture), "utf8"));
  const origins = [{ ...held, origin: new URL(baseURL).origin }];
  return browser.newPage({ baseURL, serviceWorkers: "block", storageState: { cookies: [], origins } });
}

/** Keeps the saves busy until the page goes, as a slow disk would. No later transaction of that page gets through. */
export const stallSaves = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("sapper-saves").onsuccess = ({ target }) => {
          const places = target.result.transaction("places", "readwrite").objectStore("places");
          const spin = () => {
            resolve();
            places.count().onsuccess = spin;
          };
          places.count().onsuccess = spin;
        };
      }),
  );

/** Cuts every saved replay short. Call it while no page of Sapper is open. */
export const damageSaves = (page: Page) =>
  page.evaluate(async () => {
    localStorage.clear();
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const connection = await result(indexedDB.open("sapper-saves"));
    const games = connection.transaction("games", "readwrite").objectStore("games");
    for (const key of await result(games.getAllKeys())) {
      const game = await result(games.get(key));
      await result(games.put({ ...game, replay: game.replay.slice(0, 50) }, key));
    }
    connection.close();
  });
