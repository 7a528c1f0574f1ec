import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Player } from "../support/client";
import { lesson, replayOf, shortGame } from "../support/replays";
import { historyIds } from "./stored";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  openGame,
  test,
  useSettings,
  winGame,
} from "./support";

const rows = (page) => page.locator(".history-games tbody tr");
const records = (page) => page.locator(".history-records");
const toggle = (page, name) => page.getByRole("switch", { name });

async function open(page, ...buffers) {
  await page.goto("./#/history");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open files").click();
  await (await chooser).setFiles(
    buffers.map((buffer, index) => ({ name: `${index}.sapper`, mimeType: "", buffer: Buffer.from(buffer) })),
  );
}

const wins = (count, details = {}) =>
  Promise.all(
    Array.from({ length: count }, (_, day) =>
      shortGame(2000 + day, { played_at_ms: 1.7e12 + day * 864e5, ...details }),
    ),
  );

test("others' games stay out of my records until I claim them, and a claimed name is known again", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  const board = await openGame(page, { query: "&start=safe" });
  await winGame(page, board);
  await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);
  const fast = (timeMs) =>
    replayOf(
      board.rows,
      board.solution.map((cell, index) => [index && timeMs, cell]),
      { player: "Ann" },
    );
  await open(page, await fast(3), await fast(2));
  await expect(toggle(page, "The added games are mine")).not.toBeChecked();
  await expect(records(page)).toContainText("Games1");

  const player = page.getByRole("combobox", { name: "Player" });
  await player.selectOption("Ann (2)");
  await toggle(page, "This is me").click();
  await player.selectOption("My games (3)");
  await expect(records(page)).toContainText(/Best time0.002 s.*Games3.*Streak3/);

  await open(page, await fast(1));
  await button(page, "Keep").click();
  await expect(toggle(page, "My game")).toBeChecked();
  await toggle(page, "My game").click();
  await expect(toggle(page, "My game")).not.toBeChecked();
  await page.goto("./#/review");
  await expect(player).toContainText(/My games \(3\).*Ann \(3\)/);
});

test("a double click deletes one game and confirms nothing, and Undo brings back all that went", async ({
  page,
}) => {
  await open(page, ...(await wins(4)));
  await expect(rows(page)).toHaveCount(4);
  await button(page, "Delete").first().dblclick({ delay: 60 });
  await expect(page.getByText("Game deleted.")).toBeVisible();
  await expect(rows(page)).toHaveCount(3);
  await expect(async () => {
    await rows(page).filter({ hasText: "2.000" }).getByRole("button").click({ timeout: 1000 });
    await expect(page.getByText("2 games deleted.")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveCount(4);

  await button(page, "Backup and more").click();
  // Wherever the layout puts the confirmation, the second press finds it.
  await button(page, "Delete all games").evaluate(async (asking) => {
    asking.click();
    await Promise.resolve();
    document.querySelector("dialog .danger").click();
  });
  await expect(page.getByRole("dialog")).toContainText("Games to delete: 4");
  expect(await historyIds(page)).toHaveLength(4);
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("a dropped folder is imported with its subfolders", async ({ page }, { outputDir }) => {
  mkdirSync(join(outputDir, "games/old"), { recursive: true });
  // More than a browser lists in one batch.
  for (const index of Array(101).keys())
    writeFileSync(join(outputDir, `games/old/${index}.sapper`), await lesson());
  writeFileSync(join(outputDir, "games/new.sapper"), await shortGame(3000));
  writeFileSync(join(outputDir, "games/.DS_Store"), "junk");
  await page.goto("./#/history");
  await expect(page.getByText("No games yet")).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(outputDir, "games")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await expect(page.getByText("Added: 2. Already here: 100. Not imported: 0.")).toBeVisible();
});

test("a backup carries settings and a name, says that it holds a secret, and replaces neither unasked", async ({
  page,
  browser,
  baseURL,
}) => {
  const { token } = await Player.join(baseURL, `Backup ${Date.now()}`);
  await useSettings(page, { theme: "dark" });
  await page.addInitScript(
    (text) => localStorage.setItem("sapper.account/", text),
    JSON.stringify({ token, name: "Bo" }),
  );
  await open(page, ...(await wins(2)));
  await expect(rows(page)).toHaveCount(2);
  const save = async (withName) => {
    await button(page, "Backup and more").click();
    await toggle(page, "With my leaderboard name").setChecked(withName);
    await expect(page.getByText("will hold your secret token")).toBeVisible({ visible: withName });
    return downloaded(page, () => button(page, "Save a backup").click());
  };
  expect(String(await save(false))).not.toContain(token);
  const backup = await save(true);

  const elsewhere = await browser.newPage({ baseURL });
  await open(elsewhere, backup);
  await expect(toggle(elsewhere, "The added games are mine")).not.toBeChecked();
  await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "light");
  await button(elsewhere, "Use the backup’s settings").click();
  await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(elsewhere, "Use the backup’s leaderboard name").click();
  await elsewhere.goto("./#/leaderboard");
  await expect(elsewhere.getByText("Playing as Backup")).toBeVisible();
  await elsewhere.close();
});

test("each kind shows its form and where its time goes, Back keeps the list, and the plots work in the locale C", async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "C" }));
  await open(page, ...(await wins(12)), await lesson({ played_at_ms: 1.8e12 }));
  await expect(page.locator(".history-kind")).toHaveText([
    /7×2.*No record yet.*0 of 1 won/,
    /5×1.*2.000 s.*12 of 12 won 12 in a row/,
  ]);
  // The lesson's usual wait is 1 s, and the one of 4 s is its only pause.
  await expect(page.locator(".history-uses.pauses")).toContainText("3.0 s 43%");
  await page.getByRole("radio", { name: /5×1/ }).check();
  await expect(page.locator(".history-mastery")).toContainText("12 wins in the last 12 games");
  await expect(page.locator(".history-trends canvas")).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Fastest" }).check();
  await button(page, "Next page").click();
  await rows(page).first().getByRole("link").click();
  await expect(page.locator("main")).toContainText("Won · 2.010 s");
  await page.goBack();
  await expect(rows(page)).toHaveText([/2.010/, /2.011/]);
});
