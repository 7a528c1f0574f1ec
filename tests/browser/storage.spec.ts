import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/program";
import { boardMarkup, stored } from "./stored";
import {
  button,
  clickCell,
  expect,
  expectCell,
  expectPhase,
  loseGame,
  openGame,
  test,
  winGame,
} from "./support";

test("a killed tab comes back with its board, clock and settings", async ({ page, context }) => {
  const board = await openGame(page, { board: "16x16/40" });
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.keyboard.press("Escape");
  await clickCell(page, board, board.first);
  await clickCell(page, board, board.mines[0], "right");
  await expect(page.getByRole("timer")).toHaveAccessibleName(/Time: [3-9]/);
  const before = await boardMarkup(page);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const again = await context.newPage();
  await again.goto("./");
  await expectPhase(again, "playing");
  await expect(again.getByRole("timer")).toHaveAccessibleName(/Time: [1-9]/);
  await expect(again.locator("html")).toHaveAttribute("data-skin", "classic");
  expect(await boardMarkup(again)).toEqual(before);
});

test("the history is whole after a loss, an undo, a reload and a second tab", async ({ page, context }) => {
  const other = await context.newPage();
  const [board, otherBoard] = [await openGame(page), await openGame(other, { seed: 8 })];
  await loseGame(page, board);
  await button(page, "Undo").click();
  await winGame(other, otherBoard);
  await page.reload();
  await expectPhase(page, "playing");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator(".history-games tbody tr")).toHaveText([/Won/, /Lost/]);
});

test("a damaged save is set aside, and the game starts", async ({ page }) => {
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await expect.poll(async () => (await stored(page, "sapper-saves", "games")).length).toBe(1);
  await page.goto("./healthz");
  await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const games = (await result(indexedDB.open("sapper-saves")))
      .transaction("games", "readwrite")
      .objectStore("games");
    const cursor = await result(games.openCursor());
    await result(cursor.update({ ...cursor.value, replay: cursor.value.replay.slice(0, 50) }));
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("set aside, not deleted");
  await expectPhase(page, "ready");
  expect(await stored(page, "sapper-saves", "set-aside")).toHaveLength(1);
});

test("blocked storage leaves the game playable, with a notice", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  const board = await openGame(page);
  await expect(page.getByRole("alert")).toContainText("not letting Sapper store");
  await winGame(page, board);
});

test("a slow start says that the game is coming", async ({ page }) => {
  const engine = new Promise((resolve) => page.route("**/play*.wasm", resolve));
  await page.goto("./");
  await expect(page.getByRole("status")).toHaveText("Opening your game…");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await (await engine).continue();
  await expectPhase(page, "ready");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("what version 1 stored in a browser opens whole", async ({ browser, baseURL }) => {
  const origin = JSON.parse(readFileSync(join(root, "tests/fixtures/browser-storage-v1.json"), "utf8"));
  const storageState = { cookies: [], origins: [{ ...origin, origin: new URL(baseURL).origin }] };
  const page = await browser.newPage({ storageState });
  await page.goto(baseURL);
  await expectPhase(page, "playing");
  await expectCell(page, [0, 0], "flag");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Settings").click();
  await expect(page.getByLabel("First click")).toHaveValue("safe");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "History" }).click();
  await page.locator(".history-games tbody a").click();
  await expect(page.locator("main")).toContainText("Won");
  await page.close();
});
