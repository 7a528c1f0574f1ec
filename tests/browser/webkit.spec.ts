import { launchWebKit } from "../support/webkit";
import { expect, knownBoard, test } from "./support";

test("in WebKit a game is hinted, won and kept, and a dialog closes from outside", async ({ baseURL }) => {
  const page = await launchWebKit();
  try {
    await page.goto(`${baseURL}?board=9x9/10&seed=7&first=4,4`);
    await page.find("[data-phase=ready] [role=gridcell]");
    await page.evaluate(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    });
    const { x, y, width, height } = await page.box(".board-surface");
    const click = ([col, row], button = 0) =>
      page.clickAt(x + ((col + 0.5) * width) / 9, y + ((row + 0.5) * height) / 9, button);
    const { first, mines, solution } = await knownBoard("9x9/10", 7);
    await click(first);
    await page.press("h");
    await page.find(".study-verdict");
    for (const cell of solution) await click(cell);
    await page.find("[data-phase=won]");
    await page.click('button[aria-label="Settings"]');
    await page.find("dialog[open] select");
    await page.clickAt(3, 300);
    await expect.poll(() => page.evaluate(() => document.querySelector("dialog"))).toBeNull();
    await page.click(".face-button");
    await page.find("[data-phase=ready]");
    // The last click, because the driver never lets the right button go.
    await click(mines[0], 2);
    await page.find('[role=gridcell][aria-label="flag"]');
    await page.goto(`${baseURL}#/history`);
    await page.find(".history-games tbody tr");
    expect(await page.evaluate(() => window.errors)).toEqual([]);
  } finally {
    page.close();
  }
});
