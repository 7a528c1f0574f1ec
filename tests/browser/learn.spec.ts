import { readFileSync } from "node:fs";
import { chapters } from "../../web/src/learn/lessons/course";
import { firstCell, layout } from "../../web/src/learn/tutorial/script";
import { gameChoice } from "./controls";
import { guessBoard } from "./guesses";
import {
  cellsOf,
  choose,
  engine,
  expectState,
  moveCursor,
  restoreProgress,
  shownPuzzle,
  solve,
  wrongAnswer,
} from "./learning";
import { stored } from "./stored";
import {
  button,
  chooseFiles,
  clickCell,
  downloaded,
  expect,
  expectAccessible,
  expectCell,
  expectPhase,
  openGame,
  openLayout,
  phone,
  placeOf,
  test,
} from "./support";

const link = (page, name) => page.getByRole("link", { name });
const rating = (page) => page.locator(".lab-rating b");
const factsOf = async (page) => (await stored(page, "sapper-learn", "facts")).map(({ kind }) => kind);

for (const [name, lessons] of Object.entries(chapters)) {
  test(`every lesson on ${name} can be played to its end`, async ({ page }) => {
    await page.goto(`./#/learn?lesson=${lessons[0].topic}`);
    for (const { topic } of lessons) {
      await expect(page).toHaveURL((url) => url.hash.endsWith(`=${topic}`));
      for (let example = 0; example < 4; example++) {
        await solve(page);
        await expectState(page, "right");
        await page.keyboard.press("n");
      }
      await link(page, /^Next: |^On to the puzzles/).click();
    }
    // Not by `goto`, which would take a puzzle's change of the address for its own arrival.
    await page.getByRole("navigation", { name: "Menu" }).getByRole("link", { name: "Learn" }).click();
    const completed = page.getByRole("img", { name: "Lesson complete" });
    await expect(completed).toHaveCount(lessons.length);
    await page.reload();
    await expect(completed).toHaveCount(lessons.length);
  });
}

test("the tutorial forgives mistakes, outlasts a reload, and leaves the history and the game in progress alone", async ({
  page,
}) => {
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await link(page, /^New\? Learn/).click();
  // The game's board has the same cells, and stays for a moment.
  await expect(page.locator(".lab")).toBeVisible();
  await choose(page, firstCell);
  await button(page, "Got it").click();
  await expect(page.getByText("Right-click the marked cell.")).toBeVisible();
  await choose(page, [3, 3], "right");
  await expectState(page, "misplaced");
  await choose(page, [3, 3], "right");
  await choose(page, [3, 2]);
  await button(page, "Take it back").click();
  await choose(page, [3, 2], "right");
  await choose(page, [3, 3]);
  await expectState(page, "chord");
  await page.reload();
  await expectState(page, "chord");
  await choose(page, [3, 3]);
  await button(page, "Hint").click();
  await expect(page.getByText("There is a safe move")).toBeVisible();
  for (const cell of cellsOf(layout, ".").filter(([col, row]) => col + row > 4)) await choose(page, cell);
  await expectState(page, "won");
  await link(page, "Play a game").click();
  await expect(gameChoice(page)).toHaveText("Beginner No guess");
  await button(page, "Back to your game").click();
  await expectPhase(page, "playing");
  await expect(link(page, /^New\? Learn/)).toHaveCount(0);
  await page.goto("./#/learn?view=drills");
  await expect(page.getByText("No mistakes yet")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a drill on a board that does not fit brings its choices into view", async ({ page }) => {
    const saved = JSON.parse(readFileSync("tests/fixtures/learning-v2.json", "utf8"));
    // A 50/50 in the corner of a board that is otherwise open.
    const rows = [...Array(26).fill(""), "221", "FF1", ".31", ".1"].map((row) => row.padEnd(30, "0"));
    await restoreProgress(page, {
      version: 2,
      facts: [{ ...saved.facts[0], mines: 3, rows, target: [0, 29] }],
    });
    await page.goto("./#/learn?view=drills");
    await button(page, "Start").tap();
    await expect(page.getByRole("gridcell", { name: "covered" }).first()).toBeInViewport();
  });

  test("the tutorial speaks of touch, and an answer does not move the board", async ({ page }) => {
    const tap = async (cell) => {
      const { x, y } = await placeOf(page, cell);
      await page.touchscreen.tap(x, y);
    };
    await page.goto("./#/learn?view=tutorial");
    await tap(firstCell);
    await button(page, "Got it").tap();
    await expect(page.getByText("Press and hold the marked cell.")).toBeVisible();

    await page.goto("./#/learn?view=puzzles&difficulty=5");
    const { answers } = await shownPuzzle(page);
    const before = await page.locator(".lab-well").boundingBox();
    await tap(answers[0]);
    await expect(page.getByRole("list", { name: "Proof" })).toBeVisible();
    expect(await page.locator(".lab-well").boundingBox()).toEqual(before);
    await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});

test("a lucky answer is wrong, only the first answer is rated, and two tabs agree", async ({
  page,
  context,
}) => {
  const address = "./#/learn?puzzle=4-xxxxx-xxxxx-11111-00000";
  const other = await context.newPage();
  await other.goto("./#/learn?view=puzzles");
  await page.goto(address);
  await expect(rating(page)).toHaveText("700");
  await choose(page, [0, 1]);
  await expect(page.getByText("That would be a guess, with a risk of 50%.")).toBeVisible();
  await expect(rating(page)).not.toHaveText("700");
  const lowered = await rating(page).textContent();
  await expect(rating(other)).toHaveText(lowered);

  await page.reload();
  await choose(page, [2, 1]);
  await expect(link(page, "Lesson: 1-1")).toBeVisible();
  await expect(rating(page)).toHaveText(lowered);
  await button(page, "Next").dblclick();
  const { rows } = await shownPuzzle(page);
  await page.reload();
  expect((await solve(page)).rows).toEqual(rows);
  await expect(page.locator(".lab-rating .up")).toBeVisible();
  await expect(rating(other)).toHaveText(await rating(page).textContent());
});

test("puzzles go by keys alone, a double Enter answers nothing, and a damaged link says so", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-02T18:00Z");
  await page.goto("./#/learn?puzzle=4-xxxxx-xxxxx-111");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.keyboard.press("n");
  await moveCursor(page, (await shownPuzzle(page)).answers[0]);
  await page.keyboard.press("Enter");
  await expectState(page, "right");
  await page.keyboard.press("Enter");
  const next = await shownPuzzle(page);
  // Enter would answer only on a covered cell, which this puzzle has under the cursor.
  await page.goto("./#/learn?puzzle=4-xxxxx-xxxxx-11111-00000");
  await expect.poll(async () => (await shownPuzzle(page)).rows).not.toEqual(next.rows);
  await page.getByRole("grid").focus();
  for (const _ of "123") await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("f");
  await expectCell(page, [0, 1], /mine/);
  await expectState(page, "asking");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expectState(page, "wrong");
});

test("a hint keeps a puzzle unrated, also after a reload and in another tab", async ({ page, context }) => {
  await page.goto("./#/learn?puzzle=4-xxxxx-xxxxx-11111-00000");
  await button(page, "Hint").click();
  await expect.poll(() => factsOf(page)).toEqual(["hint"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await page.reload();
  for (const tab of [page, other]) {
    await choose(tab, [2, 1]);
    await expect(tab.getByText("Only a first answer with no hint")).toBeVisible();
    await expect(tab.getByRole("list", { name: "Proof" })).toBeVisible();
  }
  expect(await factsOf(page)).toEqual(["hint"]);
});

test("a lesson counts only what was earned, and keeps its place through Reload and Back", async ({
  page,
}) => {
  const expectDone = (count) => expect(page.getByRole("img", { name: `${count} of 4 done` })).toBeVisible();
  await page.goto("./#/learn");
  await link(page, /^1-2-1/).click();
  for (const done of [1, 2]) {
    await solve(page);
    await expectDone(done);
    await button(page, "Next").click();
  }
  const missed = await shownPuzzle(page);
  await choose(page, wrongAnswer(missed));
  await expectDone(1);
  await page.reload();
  await expectState(page, "wrong");
  await choose(page, missed.answers[0]);
  await expect(page.getByText("a miss takes one back")).toBeVisible();
  await button(page, "Next").click();
  const { rows } = await shownPuzzle(page);
  await button(page, "Hint").click();
  await page.goBack();
  await link(page, /^1-2-1/).click();
  expect((await solve(page)).rows).toEqual(rows);
  await expectState(page, "right");
  await expectDone(1);
});

test("a drill is passed only by a mine as hard as the one missed, which it shows, and a run keeps its place", async ({
  page,
}) => {
  const rows = [".....", ".....", "11211", "00000", "11000", ".1000"];
  const drill = { kind: "drill", at_ms: 1e12, game: "gone", mistake: "blunder", fatal: true, cost_ms: 9 };
  const posed = { topic: "1-2-1", proof_size: 2, mines: 4, rows, goal: "mine", target: [1, 1] };
  const facts = ["a", "b"].map((id) => ({ ...drill, ...posed, id }));
  await restoreProgress(page, { version: 1, facts });
  await page.goto("./#/learn?view=drills");
  await button(page, "Start").click();
  const { easier, target } = engine.call("pose_puzzle", { ...posed, orientation: 5 });
  await shownPuzzle(page);
  await choose(page, easier[0]);
  await expect(page.getByText("easier than the one you missed")).toBeVisible();
  await expectState(page, "asking");
  await button(page, "Show answer").click();
  await moveCursor(page, target);
  await expectCell(page, target, /certain mine.*framed/);
  await link(page, "Watch that game").click();
  await page.goBack();
  await expectState(page, "shown");
  await button(page, "Next").click();
  await expectState(page, "asking");
  await button(page, "Hint").click();
  await page.reload();
  await expect(page.getByText("2 / 2")).toBeVisible();
  await choose(page, target);
  await expect(page.getByText("comes back in ten minutes")).toBeVisible();
});

test("a rush ends at the third mistake or after three minutes, and keeps the best score", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./#/learn?view=rush");
  await button(page, "Start").click();
  for (const right of [true, false, false, false]) {
    const puzzle = await shownPuzzle(page);
    const address = await page.locator("[role=grid]").innerHTML();
    await choose(page, right ? puzzle.answers[0] : wrongAnswer(puzzle));
    await expect
      .poll(() => page.evaluate(() => document.querySelector("[role=grid]")?.innerHTML))
      .not.toBe(address);
  }
  await expect(page.getByText("Your best yet!")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Your best yet!")).toBeVisible();
  await button(page, "Puzzle 2: missed").click();
  await solve(page);
  await button(page, "Results").click();
  await button(page, "Go again").click();
  await expectState(page, "asking");
  const { rows } = await shownPuzzle(page);
  await page.clock.fastForward(100_000);
  await page.reload();
  expect((await shownPuzzle(page)).rows).toEqual(rows);
  await page.clock.fastForward(81_000);
  await expect(page.getByText("Your best: 1")).toBeVisible();
});

test("a blunder comes back as a drill, turned, at growing intervals, with no reload", async ({ page }) => {
  await page.clock.install();
  await page.goto("./?board=7x7/6#layout=CABAACQCg");
  await expectPhase(page, "ready");
  await choose(page, firstCell);
  await choose(page, [3, 2]);
  await expectPhase(page, "lost");
  await page.goto("./#/learn?view=drills");
  await expect(link(page, /One number.*1 lost game/)).toBeVisible();
  const seen = new Set();
  for (const hours of [24, 72]) {
    await button(page, "Start").click();
    const { rows } = await solve(page);
    expect(cellsOf(rows, ".").length).toBeGreaterThan(10);
    seen.add(String(rows));
    await button(page, "Finish").click();
    await expect(page.getByText("All done for now")).toBeVisible();
    await page.clock.fastForward(hours * 3_600_000);
  }
  await expect(page.getByText("1 drill to do")).toBeVisible();
  expect(seen.size).toBe(2);
});

test("a best-guess puzzle weighs any cell, has a link of its own, and leaves the rating alone", async ({
  page,
}) => {
  await page.goto("./#/learn?view=puzzles");
  await page.getByRole("radio", { name: "The best guess" }).click();
  await expect(page.getByText("wins most often")).toBeVisible();
  const puzzle = await shownPuzzle(page);
  await expect(page).toHaveURL(/find=best.*puzzle=/);
  await page.reload();
  expect((await shownPuzzle(page)).rows).toEqual(puzzle.rows);
  await choose(page, wrongAnswer(puzzle));
  await expect(page.getByText(/it wins \d+% of games.*Another cell wins \d+%/)).toBeVisible();
  await choose(page, puzzle.answers[0]);
  await expect(page.getByRole("heading", { name: "The best guess!" })).toBeVisible();
  await expectAccessible(page);
  expect(await factsOf(page)).toEqual([]);
});

test("a costly guess comes back as a drill, in which that guess is wrong", async ({ page }) => {
  const board = await openLayout(page, guessBoard);
  await clickCell(page, board, [1, 1]);
  await clickCell(page, board, [0, 1]);
  await expectPhase(page, "lost");
  await page.goto("./#/learn?view=drills");
  await expect(link(page, /Choosing a guess.*1 costly guess/)).toBeVisible();
  await button(page, "Start").click();
  await expect(page.getByText(/one of the \d ringed cells/)).toBeVisible();
  const posed = { mines: 4, rows: ["....", ".3..", "....", "...."], goal: "best", target: [0, 1] };
  const { target, answers } = engine.call("pose_puzzle", { ...posed, orientation: 5 });
  await choose(page, target);
  await expectState(page, "wrong");
  await choose(page, answers[0]);
  await expect(page.getByText("The framed cell is the guess that you made.")).toBeVisible();
});

test("progress of version 2 opens", async ({ page }) => {
  const saved = JSON.parse(readFileSync("tests/fixtures/learning-v2.json", "utf8"));
  await restoreProgress(page, saved);
  expect(await stored(page, "sapper-learn", "facts")).toEqual(saved.facts);
  await page.goto("./#/learn?view=drills");
  await button(page, "Start").click();
  await expect(page.getByText("wins most often")).toBeVisible();
});

test("progress that version 1 stored opens, and a backup carries it to another browser", async ({
  page,
  browser,
}) => {
  const { facts } = JSON.parse(readFileSync("tests/fixtures/learning-v1.json", "utf8"));
  await page.goto("./icon.svg");
  await page.evaluate(
    (stored) =>
      new Promise((done) => {
        const opening = indexedDB.open("sapper-learn", 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("facts", { keyPath: ["kind", "id"] });
          opening.result.createObjectStore("daily-saves", { keyPath: "date" });
          for (const fact of stored) store.put(fact);
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    facts,
  );
  await page.goto("./#/history");
  await button(page, "Backup and more").click();
  const backup = await downloaded(page, () => button(page, "Save a backup").click());
  expect(backup.toString()).toContain("daily");

  const elsewhere = await browser.newPage();
  await elsewhere.clock.setFixedTime("2027-03-02T18:00Z");
  await elsewhere.goto("./#/learn");
  await chooseFiles(elsewhere, [{ name: "backup.sapper-history", buffer: backup }]);
  await expect(elsewhere).toHaveURL(/history/);
  await elsewhere.goBack();
  for (const text of [/Rating \d+/, "Your best: 12", "1 drill to do", "2 days in a row", "1 / 9"]) {
    await expect(elsewhere.getByText(text)).toBeVisible();
  }
  await expectAccessible(elsewhere);
  await elsewhere.close();
});

test("a plain game loads nothing of this, until a hint leads to its lesson", async ({ page, request }) => {
  const loaded = [];
  page.on("request", (sent) => /\.(js|css)$/.test(sent.url()) && loaded.push(sent.url()));
  const textOf = async (url) => (await request.get(url)).text();
  await clickCell(page, await openLayout(page, layout), firstCell);
  await expectPhase(page, "playing");
  await expect(button(page, "Hint")).toBeEnabled();
  const hasLearning = async () =>
    /sapper-learn|lab-well|find_puzzle|Lesson: /.test((await Promise.all(loaded.map(textOf))).join());
  expect(await hasLearning()).toBe(false);
  for (const key of "hhh") {
    await page.keyboard.press(key);
    await expect(page.locator(".study-verdict")).toBeVisible();
  }
  await link(page, /^Lesson: /).click();
  await expectState(page, "asking");
  expect(await hasLearning()).toBe(true);
});
