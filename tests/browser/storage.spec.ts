import { devices } from "@playwright/test";
import { gameChoice } from "./controls";
import {
  boardMarkup,
  damageSaves,
  failStorage,
  historyIds,
  pageWithStorage,
  stored,
  useFragileStorage,
} from "./stored";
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

test("a loss that is undone before its result shows is in the history", async ({ page }) => {
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await expectPhase(page, "playing");
  await page.evaluate(() =>
    addEventListener("mouseup", () => document.dispatchEvent(new KeyboardEvent("keydown", { key: "u" }))),
  );
  await clickCell(page, board, board.mines[0]);
  await expect.poll(() => historyIds(page)).toHaveLength(1);
  await expectPhase(page, "playing");
  await expectCell(page, board.mines[0], "covered");
});

test("a damaged save is set aside, and the game starts", async ({ page }) => {
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await expect.poll(async () => (await stored(page, "sapper-saves", "games")).length).toBe(1);
  await page.goto("./healthz");
  await damageSaves(page);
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
  const page = await pageWithStorage(browser, baseURL, "browser-storage-v1.json");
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

test("what release 0.2.0 chose and left unfinished opens whole", async ({ browser, baseURL }) => {
  const page = await pageWithStorage(browser, baseURL, "saves-v2-daily.json");
  const expectChoice = () => expect(gameChoice(page)).toHaveText("Expert No guess · Medium");
  await page.goto("./?level=beginner");
  await expectPhase(page, "ready");
  await page.keyboard.press("3");
  await expectChoice();
  await button(page, "Back to your game").click();
  await expectPhase(page, "playing");
  await expectChoice();
  await page.close();
});

test("version 3 of the saves opens whole, with what its last page could not store", async ({
  browser,
  baseURL,
}) => {
  const page = await pageWithStorage(browser, baseURL, "saves-v3.json");
  await page.goto("./#/daily?date=2024-01-01");
  await expectCell(page, [1, 0], "flag");
  await page.goto("./#/");
  await button(page, "Back to your game").click();
  await expectPhase(page, "playing");
  await expect(gameChoice(page)).toContainText("No guess · Medium");
  await page.close();
});

test("a save that could not be read is not overwritten", async ({ page, context }) => {
  await useFragileStorage(context);
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await expectPhase(page, "playing");
  await failStorage(page, "sapper-saves");
  await page.reload();
  await expectPhase(page, "ready");
  await failStorage(page);
  await expect.poll(() => stored(page, "sapper-saves", "games")).toHaveLength(2);
  await page.reload();
  await button(page, "Back to your game").click();
  await expectPhase(page, "playing");
});

test.describe("in a tab of Safari", () => {
  test.use({ userAgent: devices["Desktop Safari"].userAgent });

  for (const granted of [false, true]) {
    test(`a player with something to lose is ${granted ? "left alone if it is kept" : "told once what to do"}`, async ({
      page,
    }) => {
      await page.addInitScript((answer) => {
        navigator.storage.persist = navigator.storage.persisted = async () => answer;
      }, granted);
      const board = await openGame(page);
      const warning = page.getByRole("alert").filter({ hasText: "Safari deletes your games" });
      for (const games of [1, 2, 3, 4]) {
        await loseGame(page, board);
        await expect.poll(() => historyIds(page)).toHaveLength(games);
        await expect(warning).toHaveCount(games === 3 && !granted ? 1 : 0);
        if (games === 3 && !granted) {
          await button(page, "Keep them").click();
          await expect(page.getByText(/save a backup.*Home Screen/)).toBeVisible();
          await page.goBack();
          await page.reload();
        }
        await expectPhase(page, "lost");
        await page.keyboard.press("F2");
        await expectPhase(page, "ready");
      }
    });
  }
});

test("a part that is gone after an upgrade asks for a reload, and one that a cut hides does not", async ({
  page,
}) => {
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await page.route("**", (route) => route.abort());
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("alert")).toContainText("Check the connection");

  const newer = '<script type="module" src="./assets/index-newer.js"></script>';
  await page.route("**", (route) =>
    route.fulfill(new URL(route.request().url()).pathname === "/" ? { body: newer } : { status: 404 }),
  );
  await page.getByRole("link", { name: "Daily" }).click();
  await expect(button(page, "Reload")).toBeVisible();
  await expect(page.getByText("Check the connection")).toBeHidden();
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(page.getByRole("heading", { name: "Daily board" })).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expectPhase(page, "playing");
});
