// The page as a cheap phone meets it: the processor slowed four times, and the line of Lighthouse's "slow 4G".

import { gameChoice } from "../tests/browser/controls";
import {
  button,
  expect,
  expectPhase,
  knownBoard,
  phone,
  placeOf,
  test,
  useSeed,
} from "../tests/browser/support";
import { report } from "./figures";
import { outermost, startTrace, threadMs, threadTimes } from "./trace";

const line = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

test.use(phone);

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", line);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

test("a cheap phone: from a first visit to a playable board", async ({ browser, baseURL }) => {
  const times = [];
  for (let visits = 0; visits < 7; visits++) {
    const context = await browser.newContext({ ...phone, baseURL, serviceWorkers: "block" });
    const page = await context.newPage();
    await slowDown(page);
    await page.addInitScript(() => {
      window.playable = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(".game[data-phase=ready] canvas")) return;
          observer.disconnect();
          // After the frame that shows it.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, { subtree: true, childList: true, attributes: true });
      });
    });
    await page.goto("./", { waitUntil: "commit" });
    times.push(await page.evaluate(() => window.playable));
    await context.close();
  }
  report("a cheap phone, to a playable board", times);
});

const isPagesOwn = ({ name }): boolean =>
  /^(EventDispatch|FunctionCall|TimerFire|FireAnimationFrame|v8\.evaluateModule|UpdateLayoutTree|Layout)$/.test(
    name,
  );

/** As for INP, a tap takes as long as the slowest of its events, from the finger to the frame that follows. */
function slowestOfEachTap(events) {
  const taps = new Map();
  for (const { name, ts, args } of events.toSorted((a, b) => a.ts - b.ts)) {
    const { interactionId, duration } = args?.data ?? {};
    if (name === "EventTiming" && interactionId && duration > (taps.get(interactionId)?.waitMs ?? 0))
      taps.set(interactionId, { start: ts, waitMs: duration });
  }
  return [...taps.values()];
}

/**
 * Of each wait, the page's own part is its script, style and layout. The rest is the browser's, which here paints and
 * composes in software. What a tap leaves until after its frame shows in the longest task before the next tap.
 */
function reportTaps(names: string[], events): void {
  const taps = slowestOfEachTap(events);
  expect(taps).toHaveLength(names.length);
  const own = outermost(events, isPagesOwn);
  const tasks = outermost(events, ({ name }) => name === "ThreadControllerImpl::RunTask");
  const between = (list, from: number, to = Number.POSITIVE_INFINITY) =>
    list.filter(({ ts, dur }) => ts + dur > from && ts < to);
  const figures = taps.map(({ start, waitMs }, index) => ({
    "to the frame": waitMs,
    "the page's own part": threadMs(between(own, start, start + 1000 * waitMs)),
    "the longest task": Math.max(...threadTimes(between(tasks, start, taps[index + 1]?.start), () => true)),
  }));
  for (const name of new Set(names)) {
    const ofName = figures.filter((_, index) => names[index] === name);
    for (const figure of Object.keys(figures[0]))
      report(
        `a cheap phone, ${name}, ${figure}`,
        ofName.map((tap) => tap[figure]),
      );
  }
}

/** Opens an Intermediate game on the slow phone, and keeps the times of the taps that are made through it. */
async function beginTaps(page) {
  await useSeed(page, 7);
  await page.goto("./?level=intermediate", { waitUntil: "networkidle" });
  await expectPhase(page, "ready");
  const board = await knownBoard("16x16/40", 7);
  const first = await placeOf(page, [0, 0]);
  const last = await placeOf(page, [15, 15]);
  await slowDown(page);
  const endTrace = await startTrace(page, ["devtools.timeline", "toplevel"]);
  const names: string[] = [];
  /** The pause is a person's. */
  const tap = async (name: string, x: number, y: number, pauseMs: number) => {
    names.push(name);
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(pauseMs);
  };
  return {
    board,
    cell: (name: string, [col, row], pauseMs = 700) =>
      tap(
        name,
        first.x + (col * (last.x - first.x)) / 15,
        first.y + (row * (last.y - first.y)) / 15,
        pauseMs,
      ),
    async press(name: string, control, pauseMs = 800) {
      await control.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await control.boundingBox();
      await tap(name, x + width / 2, y + height / 2, pauseMs);
    },
    finish: async () => reportTaps(names, await endTrace()),
  };
}

test("a cheap phone: the taps of a won game", async ({ page }) => {
  const { board, cell, press, finish } = await beginTaps(page);
  await cell("the first cell", board.first);
  for (const next of board.solution.slice(1, -1)) await cell("a cell", next, 150);
  await cell("the winning cell", board.solution.at(-1), 3000);
  await expectPhase(page, "won");
  await press("a new game", page.locator(".face-button"));
  await expectPhase(page, "ready");
  await finish();
});

test("a cheap phone: the taps of a lost game", async ({ page }) => {
  const { board, cell, press, finish } = await beginTaps(page);
  await cell("the first cell", board.first);
  await press("a hint", button(page, "Hint"));
  await expect(page.locator(".study-verdict")).toBeVisible();
  await press("closing the hint", page.locator(".sheet-close button"));
  await cell("a mine", board.mines[0], 2000);
  await expectPhase(page, "lost");
  await press("a new game", page.locator(".face-button"));
  await expectPhase(page, "ready");
  await finish();
});

test("a cheap phone: the taps of dialogs and screens", async ({ page }) => {
  const { board, cell, press, finish } = await beginTaps(page);
  await cell("the first cell", board.first, 2000);
  const dialog = page.getByRole("dialog");
  for (const [name, opener] of [
    ["the choice of game", gameChoice(page)],
    ["the choice of game", gameChoice(page)],
    ["the menu", button(page, "Menu")],
  ]) {
    await press(name, opener);
    await press("closing a dialog", dialog.getByRole("button", { name: "Close" }));
  }
  for (const screen of ["Daily", "Learn", "History", "Play"]) {
    await press("the menu", button(page, "Menu"));
    await press(`to ${screen}`, dialog.getByRole("link", { name: screen, exact: true }), 1500);
  }
  await finish();
});
