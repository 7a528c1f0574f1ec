import { openChoice, useTool } from "./controls";
import {
  button,
  cellPoint,
  clickCell,
  expect,
  expectCell,
  expectPhase,
  loseGame,
  openGame,
  openLayout,
  test,
  useSettings,
  winGame,
} from "./support";

const rows = ["..*...", "......", "..*...", "....*."];

test("a win shows its figures beside the board, and sets a record", async ({ page }) => {
  await winGame(page, await openGame(page));
  await expect(page.locator(".result")).toContainText(/Cleared!.*Time\d+\.\d{3} s.*3BV\d+3BV\/s/);
  const [result, board] = [
    await page.locator(".result").boundingBox(),
    await page.locator(".well").boundingBox(),
  ];
  expect(result.x).toBeGreaterThan(board.x + board.width);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator(".history-records")).toContainText(/Best time[\d.]+ s.*Games1Win rate100/);
});

test("the buttons of a result keep their place while its lines arrive", async ({ context, page }) => {
  const held = [];
  // The verdict waits for the solver, and the button for a challenge waits for the server.
  const late = /\/study-.*\.wasm|\/api\//;
  await context.route(late, (route) => held.push(route));
  await loseGame(page, await openGame(page));
  const before = await button(page, "Review").boundingBox();
  const { height } = await page.locator(".result").boundingBox();
  await expect.poll(() => held.length).toBeGreaterThan(1);
  await context.unroute(late);
  await expect(page.locator(".result-body").getByRole("status")).toContainText("guess");
  await expect(page.locator(".challenge-friend")).toBeVisible();
  expect((await page.locator(".result").boundingBox()).height).toBeGreaterThan(height);
  expect(await button(page, "Review").boundingBox()).toEqual(before);
});

test("a loss shows the mines, the fatal one and wrong flags, and can be undone", async ({ page }) => {
  const board = await openLayout(page, rows);
  await clickCell(page, board, [0, 0]);
  await clickCell(page, board, [5, 0], "right");
  await clickCell(page, board, [2, 0]);
  await expectCell(page, [2, 0], "exploded mine");
  await expectCell(page, [2, 2], "mine");
  await expectCell(page, [5, 0], "wrong flag");
  await button(page, "Undo").click();
  await expectCell(page, [2, 2], "covered");
  await clickCell(page, board, [2, 2]);
  await expect(page.locator(".result")).toContainText("Assisted");
});

test("only the cell under the release opens, and nothing off the board", async ({ page }) => {
  const board = await openLayout(page, rows);
  const drag = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  };
  const [a, b, outside] = [
    await cellPoint(page, board, [2, 0]),
    await cellPoint(page, board, [3, 0]),
    { x: 5, y: 400 },
  ];
  await drag(a, outside);
  await drag(outside, a);
  await drag(a, b);
  await expectCell(page, [3, 0], "1");
  await expectCell(page, [2, 0], "covered");
});

test("a 1.5-click flags and chords, and a chord that wins stops the clock", async ({ page }) => {
  await page.clock.install();
  await useSettings(page, { chord: "none" });
  const board = await openLayout(page, ["*.", ".."]);
  await clickCell(page, board, [1, 1]);
  const [mine, number] = [await cellPoint(page, board, [0, 0]), await cellPoint(page, board, [1, 1])];
  await page.mouse.move(mine.x, mine.y);
  await page.mouse.down({ button: "right" });
  await expectCell(page, [0, 0], "flag");
  await page.mouse.move(number.x, number.y);
  await page.mouse.down();
  await page.mouse.up();
  await expectPhase(page, "won");
  const clock = await page.getByRole("timer").getAttribute("aria-label");
  await page.clock.runFor(3000);
  await expect(page.getByRole("timer")).toHaveAttribute("aria-label", clock);
});

test("a lost focus lets go of the buttons", async ({ page }) => {
  const board = await openLayout(page, rows);
  const look = () =>
    page
      .locator(".well canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const { x, y } = await cellPoint(page, board, [2, 0]);
  await page.mouse.move(x, y);
  const atRest = await look();
  await page.mouse.down();
  await expect.poll(look).not.toBe(atRest);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.mouse.up();
  await expectPhase(page, "ready");
  await expect.poll(look).toBe(atRest);
});

test("pause hides the board, and retry deals the same one", async ({ page }) => {
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await button(page, "Pause").click();
  await expect(page.locator(".well canvas").first()).toBeHidden();
  await page.locator(".pause-cover").getByRole("button").click();
  await useTool(page, "Retry this board");
  await loseGame(page, board);
  await expect(page.locator(".result")).toContainText("Known board");
});

test("a win by the first click takes no time and sets no record", async ({ page }) => {
  await clickCell(page, await openGame(page, { board: "5x5/16", query: "&start=opening" }), [2, 2]);
  await expect(page.locator(".result")).toContainText(/Time0\.000 sBest–.*3BV13BV\/s–/);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator(".history-records")).toContainText("Best time–");
});

test("other rules: every mine flagged, and the cascade", async ({ page }) => {
  const small = await openLayout(page, ["..*"], "&flag-all=1");
  await clickCell(page, small, [0, 0]);
  await expectPhase(page, "playing");
  await clickCell(page, small, [2, 0], "right");
  await expectPhase(page, "won");
  await clickCell(page, await openLayout(page, [".*.", "..*", "*.."], "&cascade=1"), [0, 0]);
  await expectCell(page, [2, 2], "1");
  await expectCell(page, [2, 0], "covered");
  await expect(page.getByText("do not hold under Cascade rules")).toBeVisible();
});

test("the custom board says what Cascade is before it is played", async ({ page }) => {
  await page.goto("./");
  await openChoice(page, "Custom board");
  await page.getByRole("switch", { name: "Cascade" }).check();
  await expect(page.getByRole("dialog")).toContainText("A click opens all the safe cells joined to it.");
});

test("an impossible board gets its limit, in the form and in a link", async ({ page }) => {
  await page.goto("./?board=9x9/81");
  await expect(page.getByRole("alert")).toContainText("from 0 to 80 mines");
  await openChoice(page, "Custom board");
  await page.getByLabel("Width").fill("10,001");
  await button(page, "Play").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("from 1 to 10,000");
  await page.getByLabel("Width").fill("１２");
  await button(page, "Play").click();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Board, 12 columns by 9 rows");
});
