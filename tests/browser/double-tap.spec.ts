import { button, clickCell, expect, expectPhase, openGame, tapper, test } from "./support";

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "by touch" : "by mouse", () => {
    test.use({ hasTouch });

    test("a slow double or triple press on a level makes no move on the board behind it", async ({
      page,
    }) => {
      await openGame(page);
      await page.locator(".game-choice").click();
      const level = button(page, /^Expert \d/);
      await level.hover();
      const box = await level.boundingBox();
      const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const tapAt = await tapper(page, hasTouch);
      await tapAt(at, 0);
      await expect(page.getByRole("grid", { name: /30 columns/ })).toBeVisible();
      for (const afterMs of [500, 650]) await tapAt(at, afterMs);
      // A move would have shown by the time that a dialog has.
      await page.locator(".game-choice").press("Enter");
      await expect(level).toBeVisible();
      await expectPhase(page, "ready");
      await expect(page.getByRole("gridcell", { name: /^(empty|\d)/ })).toHaveCount(0);
      await page.keyboard.press("Escape");
      await tapAt(at, 1200);
      await expectPhase(page, "playing");
    });
  });
}

test("a test that means the cell under a button that it has just pressed reaches that cell", async ({
  page,
}) => {
  await openGame(page);
  await page.locator(".game-choice").click();
  const level = button(page, /^Expert \d/);
  await level.hover();
  const pressed = await level.boundingBox();
  await level.click();
  await expect(page.getByRole("grid", { name: /30 columns/ })).toBeVisible();
  const well = await page.locator(".well").boundingBox();
  const col = Math.floor(((pressed.x + pressed.width / 2 - well.x) / well.width) * 30);
  const row = Math.floor(((pressed.y + pressed.height / 2 - well.y) / well.height) * 16);
  await clickCell(page, { rows: Array(16).fill(".".repeat(30)) }, [col, row]);
  await expectPhase(page, "playing");
});
