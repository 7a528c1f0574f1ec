import type { Page } from "@playwright/test";
import { cellsWith } from "../support/logic";
import { engine } from "./learning";
import { rows, test } from "./ranked-board";
import { button, type Cell, cellAt, clickCell, expect, expectCell, expectPhase } from "./support";

const click = (page: Page, cell: Cell, pressed: "left" | "right" | "middle" = "left") =>
  clickCell(page, { rows }, cell, pressed);
const face = (page: Page) => page.locator(".face-button .face");

/** Keeps each guess from the server until `release`. */
async function holdGuesses(page: Page) {
  const asked: Cell[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/guesses", async (route) => {
    asked.push(route.request().postDataJSON().cell);
    await released;
    await route.continue();
  });
  return { asked, release };
}

/** Those that are covered, at a pace that a hand could keep. */
async function openSafeCells(page: Page) {
  for (const [col, row] of cellsWith(rows, ".")) {
    if ((await cellAt(page, [col, row]).getAttribute("aria-label")) !== "covered") continue;
    await page.waitForTimeout(80);
    await click(page, [col, row]);
    await expectCell(page, [col, row], /^(?!covered)/);
  }
}

test("a proven click asks nothing, and a guess looks pressed and keeps the clicks behind it through an outage", async ({
  page,
  ranked: _,
}) => {
  const begunBy = Date.now();
  const { asked, release } = await holdGuesses(page);
  const outage = { over: false, tries: 0 };
  await page.route("**/guesses", (route) => {
    outage.tries++;
    return outage.over ? route.fallback() : route.abort();
  });
  await click(page, [0, 2], "right");
  await click(page, [1, 1], "middle");
  await expectCell(page, [2, 2], "1");
  expect(outage.tries).toBe(0);

  await click(page, [8, 8]);
  await click(page, [8, 7], "right");
  // A chord on the number that the guess has yet to show, and so two more guesses, of which one settles the other.
  await click(page, [8, 8], "middle");
  await expect(face(page)).toHaveAttribute("data-mood", "pressing");
  await expectCell(page, [8, 8], "covered");
  const waiting = page.getByRole("alert").filter({ hasText: "Waiting for the server" });
  await expect(waiting.getByRole("button")).toHaveText(["Play on unranked"]);
  await expect.poll(() => outage.tries).toBeGreaterThan(4);
  const outageMs = Date.now() - begunBy;
  outage.over = true;
  release();
  await expectCell(page, [7, 8], "1");
  await expect(button(page, "Play on unranked")).toBeHidden();
  await expectCell(page, [8, 7], "flag");
  expect(asked).toEqual([
    [8, 8],
    [7, 7],
  ]);
  const sent = page.waitForRequest("**/result");
  await openSafeCells(page);
  await expect(page.locator(".result .ranking-line")).toHaveText("A personal best: rank 1");
  // This server is lenient. Any other wants the guess at about the time at which it got it.
  const { moves } = engine.call("review", { replay: new Uint8Array((await sent).postDataBuffer()) });
  expect(moves.find(({ cell }) => String(cell) === "8,8").time_ms).toBeGreaterThanOrEqual(outageMs - 1000);
});

test("a guess outlasts a reload, and a loss shows the true mines, on which an undo plays on", async ({
  page,
  ranked: _,
}) => {
  let swallowed = false;
  await page.route("**/guesses", async (route) => {
    if (swallowed) return route.continue();
    swallowed = true;
  });
  await click(page, [8, 8]);
  await expect.poll(() => swallowed).toBe(true);
  await page.reload();
  await expectCell(page, [8, 8], "1");

  await click(page, [5, 4]);
  await expectPhase(page, "lost");
  for (const [col, row] of cellsWith(rows, "*")) await expectCell(page, [col, row], /mine/i);
  const { asked } = await holdGuesses(page);
  await page.keyboard.press("u");
  await click(page, [4, 8]);
  await expectCell(page, [3, 5], "empty");
  expect(asked).toEqual([]);
});

test("a game whose server goes away goes on unranked, on mines that agree with what was shown", async ({
  page,
  ranked,
}) => {
  await click(page, [8, 8]);
  await expectCell(page, [8, 8], "1");
  await ranked.stop();
  await click(page, [1, 2]);
  await expectCell(page, [1, 2], "2");
  await click(page, [0, 2]);
  await button(page, "Play on unranked").click();
  await expect(page.getByText("so this game is unranked. Play on")).toBeVisible();
  await expectPhase(page, "lost");
  const around = await Promise.all(
    (
      [
        [7, 7],
        [8, 7],
        [7, 8],
      ] as const
    ).map((cell) => cellAt(page, cell).getAttribute("aria-label")),
  );
  expect(around.filter((label) => /mine/i.test(label))).toHaveLength(1);
  await expect(page.locator(".ranking-prospect").first()).toContainText("lost touch with the game");
  await page.keyboard.press("u");
  await click(page, [3, 2]);
  await expectCell(page, [3, 2], "1");
});

test("an answer that comes after a new game has begun leaves that game alone", async ({
  page,
  ranked: _,
}) => {
  const { release } = await holdGuesses(page);
  await click(page, [5, 4]);
  await page.keyboard.press("F2");
  await expectPhase(page, "ready");
  const answered = page.waitForResponse("**/guesses");
  release();
  await answered;
  await click(page, [0, 0]);
  await expectCell(page, [2, 0], "1");
  await expectPhase(page, "playing");
});
