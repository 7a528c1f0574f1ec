import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Game } from "../../web/src/engine/game";
import { Tile } from "../../web/src/engine/types";
import { compiled } from "../support/wasm";
import { useMenu } from "./controls";

export { expect };

function noteClicksOnControls() {
  addEventListener(
    "click",
    ({ target, detail, x, y }) => {
      if (detail > 0 && (target as Element).closest("a, button, input, label, summary"))
        globalThis.lastControlClick = { x, y, atMs: performance.now() };
    },
    { capture: true },
  );
}

/**
 * A board ignores a press that could be the second half of a double click on a control. A test is quicker than any
 * hand, so it lets that time pass if its cell happens to lie there.
 */
async function outlastDoubleClick(page: Page, point: { x: number; y: number }) {
  await expect
    .poll(
      () =>
        page.evaluate(({ x, y }) => {
          const last = globalThis.lastControlClick;
          return !last || Math.hypot(x - last.x, y - last.y) > 30 || performance.now() - last.atMs > 750;
        }, point),
      { intervals: [50] },
    )
    .toBe(true);
  return point;
}

/** Fails a test whose page throws. The player has been here before, unless `test.use({ newcomer: true })`. */
export const test = base.extend<{ newcomer: boolean }>({
  newcomer: [false, { option: true }],
  // Here, so that it reaches the contexts that tests open for other people.
  browser: async ({ browser }, use) => {
    const newContext = browser.newContext.bind(browser);
    browser.newContext = async (options) => {
      const context = await newContext(options);
      await context.addInitScript(noteClicksOnControls);
      return context;
    };
    await use(browser);
  },
  context: async ({ context, newcomer }, use) => {
    if (!newcomer) {
      await context.addInitScript(() => {
        if (location.protocol === "http:" && origin !== "null")
          localStorage["sapper.board"] ??= '{"version":1}';
      });
    }
    const errors: string[] = [];
    context.on("weberror", (thrown) => errors.push(String(thrown.error().stack)));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** Settings for the first visit; call it before the page is opened. */
export async function useSettings(page: Page, settings: object) {
  await page.addInitScript(
    (text) => {
      if (!localStorage.getItem("sapper.settings")) localStorage.setItem("sapper.settings", text);
    },
    JSON.stringify({ version: 1, ...settings }),
  );
}

export type Cell = readonly [col: number, row: number];

/** A board that a test knows. */
export interface KnownBoard {
  /** `*` is a mine. */
  rows: string[];
  first: Cell;
  mines: Cell[];
  /** The clicks that win, starting with `first`. */
  solution: Cell[];
}

/** Has the engine deal a board, as the page will. */
export async function knownBoard(board: string, seed: number, first?: Cell, rules = {}): Promise<KnownBoard> {
  const [width, height, mineCount] = board.split(/[x/]/).map(Number);
  const start = first ?? [width >> 1, height >> 1];
  const game = await Game.create(compiled("play"), { width, height, mines: mineCount, rules });
  game.deal(String(seed), start, 0);
  const rows: string[] = JSON.parse(new TextDecoder().decode(game.save())).layout;
  const cells = rows.flatMap((line, row) => [...line].map((_, col): Cell => [col, row]));
  const isMine = ([col, row]: Cell) => rows[row][col] === "*";
  const solution = [start, ...cells].filter((cell) => {
    if (isMine(cell) || game.tiles()[cell[1] * width + cell[0]] !== Tile.covered) return false;
    game.act("dig", cell, 0);
    game.work();
    return true;
  });
  return { rows, first: start, mines: cells.filter(isMine), solution };
}

/** Makes the page draw this seed for every board that it deals; call it before the page is opened. */
export async function useSeed(page: Page, seed: number) {
  await page.addInitScript((fixed) => {
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof BigUint64Array ? array.fill(BigInt(fixed)) : fill(array);
  }, seed);
}

export const expectPhase = (page: Page, phase: "ready" | "playing" | "won" | "lost") =>
  expect(page.locator(".game")).toHaveAttribute("data-phase", phase);

/**
 * Opens an ordinary game, which counts for records, whose board is known provided that the first click is on
 * `first` (the centre by default). `query` adds to the link, as in "&start=opening".
 */
export async function openGame(
  page: Page,
  { board = "9x9/10", seed = 7, first, rules, query = "" }: GameOptions = {},
) {
  await useSeed(page, seed);
  await page.goto(`./?board=${board}${query}`);
  await expectPhase(page, "ready");
  return knownBoard(board, seed, first, rules);
}

interface GameOptions {
  board?: string;
  seed?: number;
  first?: Cell;
  /** The engine's names for the rules that `query` asks for. */
  rules?: object;
  query?: string;
}

/** The middle of a cell on the screen, for a board that shows whole and upright. */
export async function cellPoint(page: Page, { rows }: Pick<KnownBoard, "rows">, [col, row]: Cell) {
  const box = await page.locator(".well").boundingBox();
  if (!box) throw new Error("The board is not shown.");
  return outlastDoubleClick(page, {
    x: box.x + ((col + 0.5) * box.width) / rows[0].length,
    y: box.y + ((row + 0.5) * box.height) / rows.length,
  });
}

export async function clickCell(
  page: Page,
  board: Pick<KnownBoard, "rows">,
  cell: Cell,
  button: "left" | "right" | "middle" = "left",
) {
  const { x, y } = await cellPoint(page, board, cell);
  await page.mouse.click(x, y, { button });
}

/** Plays `solution` by mouse. Cells that are open already do no harm. */
export async function winGame(page: Page, board: KnownBoard) {
  for (const cell of board.solution) await clickCell(page, board, cell);
  await expectPhase(page, "won");
}

/** Opens the first cell, then the last mine. */
export async function loseGame(page: Page, board: KnownBoard) {
  await clickCell(page, board, board.first);
  await expectPhase(page, "playing");
  await clickCell(page, board, board.mines[board.mines.length - 1]);
  await expectPhase(page, "lost");
}

/** What screen readers are told of a cell, which is also what is drawn: "covered", "flag", "empty", "2"… */
export const cellAt = (page: Page, [col, row]: Cell) =>
  page.locator(`[role=row][aria-rowindex="${row + 1}"] > [aria-colindex="${col + 1}"]`);

export const expectCell = (page: Page, cell: Cell, shown: string | RegExp) =>
  expect(cellAt(page, cell)).toHaveAttribute("aria-label", shown);

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Opens a board that the test draws, through a link. Such a game counts as known beforehand. */
export async function openLayout(page: Page, rows: string[], query = "") {
  const bits = rows
    .join("")
    .replaceAll("*", "1")
    .replaceAll(".", "0")
    .padEnd(rows.join("").length + 24, "0");
  const bytes = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const layout = bytes.toString("base64url").slice(0, Math.ceil(rows.join("").length / 6));
  const mines = rows.join("").split("*").length - 1;
  await page.goto(`./?board=${rows[0].length}x${rows.length}/${mines}${query}#layout=${layout}`);
  await expectPhase(page, "ready");
  return { rows };
}

export async function chooseFiles(page: Page, files: { name: string; buffer: Uint8Array | string }[]) {
  const chooser = page.waitForEvent("filechooser");
  await useMenu(page, "Open a replay, board or screenshot");
  await (await chooser).setFiles(
    files.map(({ name, buffer }) => ({ name, mimeType: "", buffer: Buffer.from(buffer) })),
  );
}

export async function downloaded(page: Page, start: () => Promise<void>) {
  const download = page.waitForEvent("download");
  await start();
  return readFileSync(await (await download).path());
}

/** Fingers, as Chromium's own input. Each call names all that are down. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...points: { x: number; y: number }[]) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
  return { down: send("touchStart"), move: send("touchMove"), up: send("touchEnd") };
}

/** The middle of a cell wherever it is, on a board that is turned, zoomed or huge too. */
export async function placeOf(page: Page, cell: Cell) {
  const { x, y, width, height } = await cellAt(page, cell).boundingBox();
  return { ...(await outlastDoubleClick(page, { x: x + width / 2, y: y + height / 2 })), width };
}

export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Taps or clicks at the events' own times, counted from the first, so that a slow machine cannot part them. */
export async function tapper(page: Page, byTouch: boolean) {
  const session = await page.context().newCDPSession(page);
  const startMs = Date.now();
  return async ({ x, y }: { x: number; y: number }, afterMs: number) => {
    for (const down of [true, false]) {
      const timestamp = (startMs + afterMs + (down ? 0 : 50)) / 1000;
      if (byTouch) {
        const touch = { type: down ? "touchStart" : "touchEnd", touchPoints: down ? [{ x, y }] : [] };
        await session.send("Input.dispatchTouchEvent", { ...touch, timestamp });
      } else {
        const mouse = { type: down ? "mousePressed" : "mouseReleased", x, y, button: "left", clickCount: 1 };
        await session.send("Input.dispatchMouseEvent", { ...mouse, timestamp });
      }
    }
  };
}
