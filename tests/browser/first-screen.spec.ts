// What the game's screen shows at first, on each kind of device, and how Back treats its dialogs.

import { gameChoice, openChoice, useMenu, useTool } from "./controls";
import { faultsOfLayout, laidOut, sightOf } from "./geometry";
import { button, cellAt, expect, expectPhase, openGame, phone, placeOf, test } from "./support";

const countControls = (page) =>
  page
    .locator("a[href], button, input, select, textarea, summary")
    .evaluateAll((all) => all.filter((one) => one.checkVisibility({ visibilityProperty: true })).length);

// Counted in the same way, release 0.2.0 has 25 controls on the desktop and 12 on the phone.
for (const [device, options, most] of [
  ["a desktop", {}, 16],
  ["a phone", { ...phone, viewport: { width: 390, height: 844 } }, 11],
]) {
  test.describe(`a newcomer on ${device}`, () => {
    test.use({ ...options, newcomer: true });

    test(`sees at most ${most} controls, and finds the leaderboard`, async ({ page }) => {
      await page.goto("./");
      await expect(button(page, "Hint")).toBeVisible();
      await expect(page.getByRole("link", { name: /^New\? Learn/ })).toBeVisible();
      await expect(gameChoice(page)).toHaveText("Beginner May need a guess");
      expect(await countControls(page)).toBeLessThanOrEqual(most);

      await expect(page.getByRole("link", { name: "Multiplayer & leaderboard" })).toHaveCount(
        options.isMobile ? 0 : 1,
      );
      await button(page, "Menu").click();
      await expect(page.getByRole("dialog").getByRole("link", { name: "Leaderboard" })).toBeVisible();
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 740 } });

  test("Expert's cells can be made large upright, and turned it shows whole", async ({ page }) => {
    const board = await openGame(page, { board: "30x16/99" });
    const cellSize = async () => (await placeOf(page, board.first)).width;
    await expect.poll(cellSize).toBeGreaterThanOrEqual(21);
    await button(page, "Larger cells").tap();
    await page.reload();
    await expect.poll(cellSize).toBe(36);

    await page.setViewportSize({ width: 740, height: 360 });
    await expect(cellAt(page, [29, 15])).toBeInViewport();
    await expect(cellAt(page, [0, 0])).toBeInViewport();
    expect((await page.locator(".tools").boundingBox()).width).toBeLessThan(740 / 6);
    const onLeft = board.mines.find(([col]) => col < 5);
    const onRight = board.mines.find(([col]) => col > 25);
    const tap = async (cell) => {
      const { x, y } = await placeOf(page, cell);
      await page.touchscreen.tap(x, y);
    };
    await tap(board.first);
    await expectPhase(page, "playing");
    expect(await faultsOfLayout(page)).toEqual([]);
    for (const mine of [onLeft, onRight]) {
      await tap(mine);
      await expect(page.locator(".result-report")).toBeVisible();
      await laidOut(page);
      expect(await sightOf(page, [mine])).toMatchObject([{ shows: true }]);
      expect(await faultsOfLayout(page)).toEqual([]);
      await page.keyboard.press("u");
      await expectPhase(page, "playing");
    }
  });
});

test("Back closes the topmost dialog, and one that was closed otherwise costs no step", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const dialogs = page.locator("dialog[open]");
  const back = () => page.evaluate(() => history.back());
  await page.goto("./#/history");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await useTool(page, "Copy a link to this board");
  for (const count of [2, 1]) {
    await expect(dialogs).toHaveCount(count);
    await back();
  }
  await expect(dialogs).toHaveCount(0);
  await expectPhase(page, "ready");

  await useMenu(page, "How to play");
  await page.getByRole("dialog").getByRole("link").click();
  await expect(page.locator(".lab")).toBeVisible();
  await back();
  await openChoice(page);
  await page.keyboard.press("Escape");
  await page.reload();
  await expectPhase(page, "ready");
  await back();
  await expect(page).toHaveURL(/#\/history$/);
});

test("a dialog that cannot be fetched says so, and leaves the game as it was", async ({ page }) => {
  await page.route("**/level-dialog-*.js", (route) => route.abort());
  await openGame(page);
  await gameChoice(page).click();
  await expect(page.locator(".notice")).toContainText("could not be loaded");
  await page.keyboard.press("2");
  await expect(gameChoice(page)).toContainText("Intermediate");
});
