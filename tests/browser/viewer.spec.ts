import { readFileSync } from "node:fs";
import { expertGame, replayOf, shortGame } from "../support/replays";
import { costlyGuess, strongGame } from "./guesses";
import { boardMarkup } from "./stored";
import {
  button,
  chooseFiles,
  clickCell,
  downloaded,
  expect,
  expectAccessible,
  expectCell,
  expectPhase,
  test,
} from "./support";

async function watch(page, buffer) {
  await page.goto("./");
  await chooseFiles(page, [{ name: "game.sapper", buffer }]);
}

test("a long game has marks that keep apart, a shorter way, and a warning on its link", async ({ page }) => {
  const game = JSON.parse(new TextDecoder().decode(await expertGame(3)));
  // A real hand's path packs far worse than a straight one.
  const tremor = Array.from({ length: 1000 }, (_, step) => {
    const [x, y] = [step % 479, step ** 2 % 251];
    return `0 mv ${x} ${y};0 mv ${-x} ${-y};`;
  });
  await watch(page, JSON.stringify({ ...game, events: tremor.join("") + game.events }));
  await page.setViewportSize({ width: 390, height: 844 });
  const marks = page.locator(".viewer-marks button");
  const gaps = () =>
    marks.evaluateAll((all) => {
      const boxes = all.map((mark) => mark.getBoundingClientRect());
      return boxes.slice(1).map((box, index) => box.left - boxes[index].right);
    });
  await expect(async () => {
    expect((await gaps()).length).toBeGreaterThan(3);
    expect(Math.min(...(await gaps()))).toBeGreaterThanOrEqual(0);
  }).toPass();

  await page.getByRole("radio", { name: "Efficiency" }).check();
  await page.getByRole("switch", { name: "Watch the fewest clicks" }).check();
  const clicks = page.getByRole("row", { name: /^Clicks/ }).getByRole("cell");
  await expect(clicks).toHaveText([/\d/, /\d/]);
  const [played, fewest] = (await clicks.allTextContents()).map(Number);
  expect(fewest).toBeLessThan(played);
  await button(page, "To the end").click();
  await expect(page.locator(".viewer-counters")).toContainText(new RegExp(`3BV(\\d+) / \\1.*/ ${fewest}`));

  await button(page, "Share").click();
  await expect(page.getByText("may cut a link this long")).toBeVisible();
  await page.getByRole("switch", { name: "With the pointer's trail" }).uncheck();
  await expect(page.getByText("may cut a link this long")).toBeHidden();
});

test("Play on from here takes the position on show, among the fewest clicks too", async ({ page }) => {
  const clicks = [6, 4, 2, 0].map((col, index) => [1000 * index, [col, 0]]);
  await watch(page, await replayOf([".*.*.*."], clicks));
  await page.getByRole("radio", { name: "Efficiency" }).check();
  await page.getByRole("switch", { name: "Watch the fewest clicks" }).check();
  await expect(page.getByText("This board can be cleared in")).toBeVisible();
  await button(page, "To the start").click();
  await button(page, "Next move").click();
  await expectCell(page, [0, 0], "1");
  const shown = await boardMarkup(page);
  await button(page, "Play on from here").click();
  await expectPhase(page, "playing");
  await expect.poll(() => boardMarkup(page)).toEqual(shown);
});

test("a click that cost efficiency is listed, and shown with the cheaper way", async ({ page }) => {
  const clicks = [1, 2].map((side) => [1000 * side, [side, side]]);
  await watch(page, await replayOf(["*..*", "...*", "...*", "****"], clicks));
  await page.getByRole("radio", { name: "Efficiency" }).check();
  await button(page, /Opening this cell cost one extra click/).click();
  await expect(page.locator(".viewer-cheaper")).toContainText("these 2 get further");
  await expectCell(page, [2, 2], "covered");
});

test("the review of a Fair game does not deny its guesses", async ({ page }) => {
  await watch(page, readFileSync("tests/fixtures/replay-v1-fair.sapper"));
  await expect(page.getByRole("list", { name: "Guesses and blunders" })).toContainText("forgiven");
  await expect(page.getByRole("region", { name: "Review" })).toContainText(
    "The guess rule decided every guess",
  );
});

test("a game lost by a blunder alone claims no survival, and says when that was", async ({ page }) => {
  await watch(page, await shortGame(3000, { lost: true }));
  const review = page.getByRole("region", { name: "Review" });
  await expect(review.getByRole("list", { name: "Guesses and blunders" })).toContainText(/at 3\.00.*Blunder/);
  await expect(review).not.toContainText("Survival");
});

test("a guess is named by what it cost, beside the best one, and skill is parted from luck", async ({
  page,
}) => {
  await watch(page, await costlyGuess());
  const review = page.getByRole("region", { name: "Review" });
  await expect(review.getByRole("img", { name: /^The chance to win goes from \d+% to 0%/ })).toBeVisible();
  await expect(review).toContainText(
    /gave away (\d+) points of the chance to win; the rest was luck. Bad luck took \d+ points.*Mistake 1/,
  );
  await review.getByRole("button", { name: /Mistake, 37.5% risk, cost \d+ points/ }).click();
  const weighed = page.getByRole("region", { name: "This move against the best" });
  await expect(weighed).toContainText(/Risk 37.5% · Wins.*riskier than the best.*Best.*Risk 14.3% · Wins/);
  await expectAccessible(page);
  await button(page, "Next move").click();
  await expect(weighed).toBeHidden();
});

test("a guess that is riskier than another, but the best, does not read as a blunder", async ({ page }) => {
  const { replay, last } = await strongGame(8);
  expect(last).toBe("lost");
  await watch(page, replay);
  await expect(page.getByText("No guess was clearly worse than the best.")).toBeVisible();
  const guesses = page.getByRole("list", { name: "Guesses and blunders" }).getByRole("listitem");
  await expect(guesses.last()).toHaveText(/ Best guess, 50% risk$/);
});

test("an open viewer follows the theme", async ({ page }) => {
  await watch(page, await replayOf([".*."], [[0, [0, 0]]]));
  const picture = () =>
    page
      .locator(".viewer-board canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  await expectCell(page, [0, 0], "1");
  const light = await picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(picture).not.toBe(light);
});

test("a Cascade game is measured by its own rules, and a pause is no cheat", async ({ page }) => {
  const clicks = [
    [0, [0, 0]],
    [900, [2, 0]],
  ];
  await watch(page, await replayOf([".*.", ".*.", ".*."], clicks, { rules: { cascade: true } }));
  await expect(page.locator(".viewer-counters")).toContainText(/3BV2 \/ 2.*Efficiency100%/);

  await watch(page, await replayOf([".*."], clicks, { aids: { pause: true } }));
  await button(page, "Share").click();
  const rawvf = String(await downloaded(page, () => button(page, ".rawvf").click()));
  expect(rawvf).toContain("Mode: Classic");
  expect(rawvf).not.toContain("Cheat");
});

test("a friend's win is raced as a ghost, through a reload, but no later game on that board is a race", async ({
  page,
}) => {
  const board = { rows: ["..*..", "..*..", "..*.."] };
  const clicks = [
    [0, [0, 0]],
    [600_000, [4, 0]],
  ];
  await watch(page, await replayOf(board.rows, clicks, { player: "Ann" }));
  await button(page, "Race its ghost").click();
  const race = page.getByRole("region", { name: "Race against a ghost" });
  await expect(race).toContainText("Beat 600.000 s");
  await clickCell(page, board, [0, 0]);
  await expect(race.getByRole("progressbar", { name: "Ann" })).toHaveJSProperty("value", 0.5);
  await expectAccessible(page);
  await page.reload();
  await expectPhase(page, "playing");
  await clickCell(page, board, [4, 0]);
  await expect(race).toContainText(/You won by 5\d\d\.\d{3} s/);
  await button(page, "Review").click();
  await button(page, "Play this board").click();
  await expectPhase(page, "ready");
  await expect(race).toBeHidden();
});
