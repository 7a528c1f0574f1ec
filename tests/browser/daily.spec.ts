import { cellsOf, choose, engine, expectState } from "./learning";
import { button, expect, expectAccessible, expectCell, test } from "./support";

test.use({ timezoneId: "Asia/Taipei", permissions: ["clipboard-read", "clipboard-write"] });

const figure = (page, name) =>
  page.locator(".daily-figures div", { hasText: new RegExp(`^${name}`) }).locator("dd");

async function clear(page, { layout }) {
  const labels = () =>
    page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  for (;;) {
    const shown = await labels();
    const next = cellsOf(layout, ".").find(([col, row]) => shown[row * layout[0].length + col] === "covered");
    if (!next) return expectState(page, "won");
    await choose(page, next);
  }
}

test("a first try outlives midnight, a reload and a wrong clock", async ({ page }) => {
  const monday = engine.call("daily", { date: "2027-03-01" });
  await page.clock.setFixedTime("2027-03-01T23:59:00+08:00");
  await page.goto("./#/daily");
  await expect(figure(page, "Streak")).toHaveText("0");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play today’s board" }).click();
  // A first click that misses the mark opens the mark.
  await choose(page, cellsOf(monday.layout, "*")[0]);
  await expectState(page, "playing");

  await page.clock.setFixedTime("2001-01-01T00:00:00Z");
  await page.getByRole("link", { name: "Back" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Go on with March 1" }).click();
  await expectCell(page, monday.first, "empty");
  await page.clock.setFixedTime("2027-03-02T00:01:00+08:00");
  await clear(page, monday);
  await button(page, "Copy result").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(
      /^Sapper daily 2027-03-01\n(🟩){10}\nCleared in \d+:\d\d, with a pause\nhttp.*#\/daily\?date=2027-03-01$/u,
    );
  await page.getByRole("link", { name: "Back" }).click();
  await expect(figure(page, "Streak")).toHaveText("1");
  await expect(page.getByRole("link", { name: /March 1, 2027: Cleared/ })).toBeVisible();
});

test("a loss stands, whatever a second try or a second tab does", async ({ page, context }) => {
  const board = engine.call("daily", { date: "2024-01-01" });
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await tab.goto("./#/daily?date=2024-01-01");
    await choose(tab, board.first);
  }
  await choose(page, cellsOf(board.layout, "*")[0]);
  await expect(page.getByText(/^Hit a mine at \d+%/)).toBeVisible();
  await expect(other.getByText("This is practice")).toBeVisible();
  await clear(other, board);
  await button(page, "Play it again, for practice").click();
  await expect(page.getByText("This is practice")).toBeVisible();
  await page.goto("./#/daily?date=2999-01-01");
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText("That day’s board is not out yet.");
  await expect(figure(page, "Best streak")).toHaveText("0");
  await expect(figure(page, "Won")).toHaveText("0");
});
