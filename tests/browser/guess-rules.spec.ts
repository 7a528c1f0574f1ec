import {
  button,
  cellAt,
  clickCell,
  expect,
  expectAccessible,
  expectCell,
  expectPhase,
  openGame,
  openLayout,
  test,
} from "./support";

/** Saves follow a move by a moment. */
const saved = (page) => page.waitForTimeout(400);

/** A mark is told only of the cell under the keyboard's cursor. */
async function expectForgiven(page) {
  await expectCell(page, [1, 0], /^1/);
  for (const key of ["Up", "Up", "Up", "Left", "Left", "Left", "Right"])
    await page.keyboard.press(`Arrow${key}`);
  await expectCell(page, [1, 0], /^1.*forgiven/);
}

test("under Fair a forced guess is forgiven and a needless one loses, through reload and undo", async ({
  page,
}) => {
  const board = await openLayout(page, [".....", "*....", "..*.*"], "&guesses=fair");
  await expect(page.locator(".advice")).toContainText("Any other guess loses");
  await clickCell(page, board, [0, 0]);
  await clickCell(page, board, [1, 0]);
  await expectForgiven(page);
  await saved(page);

  await page.route("**/umpire*", (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await page.reload();
  await expectForgiven(page);

  await clickCell(page, board, [1, 2]);
  await expectPhase(page, "lost");
  const result = page.locator(".result");
  await expect(result).toContainText("which always loses");
  await expect(result).toContainText("1 forced guess was forgiven");
  await expect(result).toContainText("There was a safe move");
  await expectAccessible(page);

  await button(page, "Undo").click();
  await clickCell(page, board, [3, 2]);
  await expect(result).toContainText("which always loses");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator("main")).toContainText("5×3 / 3 · Fair");
});

test("one chooser has the guess rules, no-guess and its hardest levels", async ({ page }) => {
  const modules = [];
  page.on("request", (request) => request.url().includes("umpire") && modules.push(request.url()));
  const board = await openGame(page, { query: "&max-number=4" });
  const choice = (name) => page.getByRole("dialog").getByRole("radio", { name, exact: true });
  await button(page, "Guessing: Classic").click();
  await expect(page.getByLabel("Highest number")).toHaveValue("8");
  await choice("Fair").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("do not go with");
  expect(modules).toEqual([]);

  await button(page, "Play").click();
  await expect(button(page, "Guessing: Fair")).toBeVisible();
  await page.keyboard.press("3");
  await expect(cellAt(page, [29, 15])).toBeAttached();
  await button(page, "Guessing: Fair").click();
  await choice("No guess").click();
  await choice("Brutal").click();
  await expect(page.getByRole("dialog")).toContainText("At least 20 times");
  await expectAccessible(page);
  await button(page, /^Beginner/).click();
  await expect(page.getByLabel("Difficulty", { exact: true })).toHaveValue("3");
  await clickCell(page, board, board.first);
  await expectPhase(page, "playing");
});

test("the search for a hard board shows its progress, and can be cancelled", async ({ page }) => {
  const board = await openGame(page, { board: "30x16/99", query: "&stalls=200" });
  await clickCell(page, board, board.first);
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expectPhase(page, "ready");
});
