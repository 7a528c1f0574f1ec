// The README's moving picture: ./run film

import { join } from "node:path";
import { button, type Cell, cellAt, cellPoint, expect, openGame, test } from "../../tests/browser/support";
import { root } from "../../tests/support/program";
import { Film } from "./film";

const apart = (a: Cell, b: Cell): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

test("an opening, flags, a hint, a loss and its undoing, and a win", async ({ page }, { outputDir }) => {
  await page.clock.install();
  const board = await openGame(page, {
    board: "16x16/40",
    seed: 5,
    query: "&start=opening",
    rules: { start: "opening" },
  });
  await page.waitForLoadState("networkidle");
  const film = new Film(page, outputDir);
  let last = board.first;
  const play = async (cell: Cell, glideMs: number, which: "left" | "right" = "left") => {
    await film.glideTo(await cellPoint(page, board, cell), glideMs);
    await film.click(which);
    last = cell;
  };
  const nearestCovered = async (cells: Cell[]) => {
    for (const cell of cells.toSorted((a, b) => apart(a, last) - apart(b, last))) {
      if ((await cellAt(page, cell).getAttribute("aria-label")) === "covered") return cell;
    }
    return undefined;
  };

  await film.start(560, 470);
  await play(board.first, 300);
  await film.roll(400);
  for (let flags = 0; flags < 3; flags++) await play(await nearestCovered(board.mines), 250, "right");

  const { x, y } = await button(page, "Hint").boundingBox();
  await film.glideTo({ x: x + 45, y: y + 25 }, 300);
  for (const readingMs of [400, 400, 2000]) {
    await film.click();
    await film.waitFor(page.locator(".study-verdict"));
    await film.still(readingMs);
  }
  await page.keyboard.press("Escape");

  await play(await nearestCovered(board.mines), 300);
  await film.waitFor(page.locator(".result"));
  await film.roll(1700);
  await film.still(700);
  await page.keyboard.press("u");
  await film.waitFor(page.locator("[data-phase=playing]"));

  for (let cell = await nearestCovered(board.solution); cell; cell = await nearestCovered(board.solution)) {
    await play(cell, 50);
  }
  await film.waitFor(page.locator(".result.won"));
  await film.roll(2100);
  await film.still(1200);
  await expect(page.getByRole("alert")).toHaveCount(0);
  film.save(join(root, "docs/game.webp"));
});
