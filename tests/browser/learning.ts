import type { Page } from "@playwright/test";
import { studyModule } from "../support/wasm";
import { type Cell, expect, placeOf } from "./support";

export const engine = await studyModule();

export const expectState = (page: Page, state: string) =>
  expect(page.locator(".lab")).toHaveAttribute("data-state", state);

const goals = {
  "be a mine": "mine",
  "50/50": "coin-flip",
  safest: "safest",
  "most often": "best",
  chord: "chord",
  "be safe": "safe",
};

/** Reads the question as a screen reader would, and has the engine pose it again. */
export async function shownPuzzle(page: Page) {
  await expectState(page, "asking");
  const { rows, question } = await page.evaluate(() => {
    const sign = ({ ariaLabel }) =>
      ({ covered: ".", flag: "F", empty: "0" })[ariaLabel.split(",")[0]] ?? ariaLabel[0];
    return {
      rows: [...document.querySelectorAll("[role=row]")].map((row) => [...row.children].map(sign).join("")),
      question: [...document.querySelector(".lab-question").children]
        .map((line) => line.textContent)
        .join(" "),
    };
  });
  const mines = Number(/(\d+) mines? left/.exec(question)[1]) + rows.join("").split("F").length - 1;
  const [, goal] = Object.entries(goals).find(([words]) => question.includes(words));
  return engine.call("pose_puzzle", { mines, rows, goal });
}

export async function choose(page: Page, cell: Cell, button: "left" | "right" = "left") {
  const { x, y } = await placeOf(page, cell);
  await page.mouse.click(x, y, { button });
}

export async function solve(page: Page) {
  const puzzle = await shownPuzzle(page);
  await choose(page, puzzle.answers.at(-1));
  return puzzle;
}

export const cellsOf = (rows: string[], sign: string): Cell[] =>
  rows.flatMap((line, row) => [...line].flatMap((each, col): Cell[] => (each === sign ? [[col, row]] : [])));

export const wrongAnswer = ({ rows, answers }) =>
  cellsOf(rows, ".").find((cell) => !answers.map(String).includes(String(cell)));

/** Through a backup that holds nothing else. */
export async function restoreProgress(page: Page, data: object) {
  const lines = [
    { format: "sapper-history", version: 2, games: 0 },
    { part: "learning", data },
  ];
  const buffer = Buffer.from(lines.map((line) => JSON.stringify(line)).join("\n"));
  await page.goto("./#/history");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open files" }).click();
  await (await chooser).setFiles({ name: "a.sapper-history", mimeType: "", buffer });
  await expect(page.getByText("Not imported: 0.")).toBeVisible();
}

export async function moveCursor(page: Page, [col, row]: Cell) {
  await page.getByRole("grid").focus();
  for (const key of ["Control+Home", ...Array(col).fill("ArrowRight"), ...Array(row).fill("ArrowDown")]) {
    await page.keyboard.press(key);
  }
}
