import { expect, expectCell, expectPhase, openGame, test } from "./support";

async function walk(page, from, to) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  for (let step = 0; step < Math.abs(across); step++)
    await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
  for (let step = 0; step < Math.abs(down); step++)
    await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  return to;
}

test("a game is lost, restarted and won by keys alone, and moves are announced", async ({ page }) => {
  const board = await openGame(page);
  // The first arrow only shows the cursor.
  await page.keyboard.press("ArrowRight");
  let cursor = await walk(page, [0, 0], board.first);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText(/opened|\d/);
  cursor = await walk(page, cursor, board.mines[0]);
  await page.keyboard.press("f");
  await expectCell(page, cursor, "flag");
  await page.keyboard.press("f");
  await page.keyboard.press("Enter");
  await expectPhase(page, "lost");
  await page.keyboard.press("F2");
  await expectPhase(page, "ready");
  for (const cell of board.solution) {
    cursor = await walk(page, cursor, cell);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("log")).toContainText("Cleared!");
  await page.keyboard.press("3");
  await expect(page.getByRole("grid")).toHaveAccessibleName("Board, 30 columns by 16 rows");
});

test("the board is one tab stop, and its markup gives no mine away", async ({ page }) => {
  const markup = async (seed) => {
    await page.goto(`./?board=9x9/10&seed=${seed}&first=4,4`);
    await expectPhase(page, "ready");
    // The animations load later, and then add a canvas.
    return (await page.locator(".well").innerHTML()).replace(/<canvas[^>]*board-effects.*?<\/canvas>/, "");
  };
  expect(await markup(1)).toBe(await markup(2));
  await expect(page.locator('.well [tabindex]:not([tabindex="-1"])')).toHaveCount(1);
});
