// Analysis as the place to ask: screenshots, links, and positions that lack a count.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, sapperJson } from "../support/program";
import { useTool } from "./controls";
import { pastePicture } from "./screenshots";
import {
  button,
  cellAt,
  clickCell,
  expect,
  expectAccessible,
  expectCell,
  expectPhase,
  openGame,
  placeOf,
  test,
  useSettings,
} from "./support";

const fixture = (name: string) => join(root, "tests/fixtures", name);
const screenshot = readFileSync(fixture("screenshot-beginner.png"));
const findings = (page) => page.getByRole("region", { name: "Findings" });
const labels = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]));

for (const [skin, theme] of [
  ["modern", "light"],
  ["classic", "dark"],
  ["contrast", "light"],
]) {
  test(`a screenshot of the ${theme} ${skin} skin, pasted over the game, is read whole`, async ({ page }) => {
    const loaded = [];
    page.on("request", (request) => /picture|scanning/.test(request.url()) && loaded.push(request.url()));
    await useSettings(page, { skin, theme, animation: false });
    const board = await openGame(page);
    for (const cell of board.solution.slice(0, 6)) await clickCell(page, board, cell);
    await clickCell(page, board, board.mines[0], "right");
    await page.mouse.move(0, 0);
    const shown = await labels(page);
    expect(loaded).toEqual([]);
    await pastePicture(page, await page.screenshot());
    await expect(findings(page)).toContainText("Proven:");
    expect(await labels(page)).toEqual(shown);
    await expect(page.getByLabel("Mines", { exact: true })).toHaveValue("10");
    await page.goBack();
    await expectPhase(page, "playing");
  });
}

test("correcting a cell corrects all that look like it, and can be undone", async ({ page }) => {
  const [{ rows }] = sapperJson(["scan", "--json", fixture("screenshot-beginner.png")]);
  const ones = rows.flatMap((line, row) =>
    [...line].flatMap((cell, col) => (cell === "1" ? [[col, row]] : [])),
  );
  await page.goto("./#/analysis");
  await expect(findings(page)).toBeVisible();
  await pastePicture(page, screenshot);
  const corrector = page.getByRole("region", { name: "Correct the reading" });
  await expect(corrector).toBeVisible();
  await expect(findings(page)).toContainText(/(is|are) safe/);
  await expectAccessible(page);
  const { x, y } = await placeOf(page, ones[0]);
  await page.mouse.click(x, y);
  await button(corrector, "7").dblclick();
  await expectCell(page, ones.at(-1), /^7/);
  await expect(findings(page).getByRole("alert")).toContainText("cannot");
  await button(page, "Undo").click();
  await page.mouse.click(x, y);
  await page.getByRole("switch", { name: "Only this cell" }).click();
  await button(corrector, "2").click();
  await expectCell(page, ones[0], /^2/);
  await expectCell(page, ones.at(-1), /^1/);
});

test("a picture without a board is refused, and the position stays", async ({ page }) => {
  await page.goto("./#/analysis?rows=01..-01..-01..&mines=2&v=1");
  await expect(findings(page)).toContainText("Proven: 2 safe, 1 mined.");
  await pastePicture(page, await page.locator(".analysis-head").screenshot());
  await expect(page.getByText("No Minesweeper board")).toBeVisible();
  await pastePicture(page, screenshot.subarray(0, 20));
  await expect(page.getByText("cannot be decoded")).toBeVisible();
  await expect(findings(page)).toContainText("Proven: 2 safe, 1 mined.");
});

test("a link of version 1 opens, is written again, and is refused when cut short", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = readFileSync(fixture("position-link-v1.txt"), "utf8").trim();
  await page.goto(`./${link}`);
  await expect(findings(page)).toContainText("2 cells are safe");
  await expect(findings(page)).toContainText("The flag is provably right.");
  await page.reload();
  await button(page, "Share").click();
  await button(page, "Copy a link").click();
  const written = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(written.hash).toBe(link.replace("v=1", "v=2"));
  await button(page, "Share").click();
  await button(page, "Copy a picture of the answer").click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(["image/png"]);
  await page.goto(`./${link.slice(0, -6)}`);
  await expect(page.getByText("cut short")).toBeVisible();
});

test("a link outlasts a reload while it loads, and no other position shows meanwhile", async ({ page }) => {
  await page.route(/study.*\.wasm/, () => {});
  await page.goto("./#/analysis?rows=01..-01..-01..-01..&mines=3&answer=hidden&v=3");
  await expect(page.locator(".analysis-board")).toBeAttached();
  await expect(page.getByRole("grid")).toBeHidden();
  await page.unrouteAll();
  await page.reload();
  await expect(findings(page)).toContainText("The board has 3 mines");
  await expect(page).toHaveURL(/#\/analysis$/);
});

test("Back calls off a dialog whose code has not come yet", async ({ page }) => {
  await page.route(/level-dialog.*\.js/, () => {});
  await openGame(page);
  const asked = page.waitForRequest(/level-dialog.*\.js/);
  await page.locator(".game-choice").click();
  await asked;
  await page.goBack();
  await expectPhase(page, "ready");
});

test("without a count, or on a part of a board, only what holds regardless is proven", async ({ page }) => {
  await page.goto("./#/analysis?rows=1..-...&mines=1&v=1");
  await expect(findings(page)).toContainText("2 cells are safe");
  await page.getByLabel("Mines", { exact: true }).fill("");
  await page.keyboard.press("Tab");
  await expect(findings(page)).toContainText(/No safe move.*about/s);
  await expect(findings(page)).toContainText("Estimated odds");

  await page.goto("./#/analysis?rows=01..-01..-01..&v=1");
  await expect(findings(page)).toContainText("2 cells are safe");
  await page.getByRole("switch", { name: "Part of a larger board" }).click();
  await expect(findings(page)).toContainText("No safe move in this part");
});

test("each side is a cut or an edge, and a part stays one through a count, its text and its link", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/analysis?rows=01..-01..-01..&part=1&v=1");
  await expect(findings(page)).toContainText("No safe move in this part");
  await button(page, "Top").click();
  await expect(findings(page)).toContainText("One cell is safe");
  await page.getByLabel("Mines", { exact: true }).fill("40");
  await page.keyboard.press("Tab");
  for (const copy of ["Copy as text", "Copy a link"]) {
    await button(page, "Share").click();
    await button(page, copy).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.goto("./#/analysis?rows=1..-...&mines=1&v=1");
    await expect(button(page, "Top")).toBeHidden();
    await page.locator("body").press("ControlOrMeta+v");
    await expect(button(page, "Top")).toHaveAttribute("aria-pressed", "false");
    await expect(button(page, "Bottom")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByLabel("Mines", { exact: true })).toHaveValue("40");
  }
  await page.reload();
  await expect(button(page, "Bottom")).toHaveAttribute("aria-pressed", "true");
});

test("a position that an earlier release kept opens, without its guessed count", async ({ page }) => {
  const kept = readFileSync(fixture("analysis-v1.json"), "utf8");
  await page.addInitScript((text) => localStorage.setItem("sapper.analysis", text), kept);
  await page.goto("./#/analysis");
  await expect(findings(page)).toContainText("hard to read");
  await expectCell(page, [4, 3], /^2/);
  await expect(page.getByLabel("Mines", { exact: true })).toHaveValue("");
});

test("a part with nothing away from its numbers is answered", async ({ page }) => {
  await page.goto("./#/analysis?rows=111-1.1-111&part=1&v=1");
  await expect(findings(page)).toContainText(/No safe move in this part.*row 2, column 2/s);
});

test("a crash of the worker is not blamed on the connection", async ({ page }) => {
  await page.route(/worker.*\.js/, async (route) => {
    const script = await (await route.fetch()).text();
    const trap = "WebAssembly.instantiate = () => { throw new WebAssembly.RuntimeError('unreachable') };";
    await route.fulfill({ contentType: "text/javascript", body: trap + script });
  });
  await page.goto("./#/analysis");
  await expect(findings(page)).toContainText("The fault is its own");
});

test("a picture too large for a phone's canvas is scaled first", async ({ page }) => {
  await page.goto("./#/analysis");
  await expect(findings(page)).toBeVisible();
  const [{ width, height }] = sapperJson(["scan", "--json", fixture("screenshot-beginner.png")]);
  await page.evaluate(
    async (bytes) => {
      const small = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const large = new OffscreenCanvas(4400, 4000);
      const pen = large.getContext("2d");
      pen.fillStyle = "white";
      pen.fillRect(0, 0, 4400, 4000);
      pen.drawImage(small, 0, 0, 2 * small.width, 2 * small.height);
      const { getImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.getImageData = function (...box) {
        if (this.canvas.width * this.canvas.height > 4096 * 4096) throw new Error("As on older iOS.");
        return getImageData.apply(this, box);
      };
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([await large.convertToBlob()], "large.png", { type: "image/png" }));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    [...screenshot],
  );
  await expect(page.getByRole("region", { name: "Correct the reading" })).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(width * height);
});

test("the chance to win, the best guess and its reason show, and any cell is set beside it", async ({
  page,
}) => {
  await page.goto("./#/analysis?rows=.....-.1...-.3...-.....&mines=5&v=2");
  await expect(findings(page)).toContainText("With perfect play, 79.2% of games are won");
  await expect(findings(page)).toContainText("The best guess is the “?” at row 1, column 3");
  await expect(page.getByRole("table", { name: "The best guesses" })).toContainText(/row 1, column 3.*79.2%/);
  await expectAccessible(page);
  const { x, y } = await placeOf(page, [1, 3]);
  await page.mouse.click(x, y);
  await expect(findings(page)).toContainText(
    /The framed cell wins [\d.]+% of games, [\d.]+ points less.*It is riskier.*layouts/,
  );
  await button(page, "Show the layouts").click();
  await button(page, "Next layout").click();
  await expect(findings(page)).toContainText("Layout 2 of");
  await page.mouse.click(x, y);
  await expect(findings(page)).toContainText("Why the “?”");
});

test("an untouched board's best guess has the risk that its cells show", async ({ page }) => {
  await page.goto("./#/analysis?rows=....-....-....-....&mines=2&v=2");
  await expect(page.getByRole("table", { name: "The best guesses" })).toContainText("12.5%");
  await expect(findings(page)).toContainText(/The best guess is.*12\.5%/);
});

test("the picture of an answer is still a part when it is pasted back, and its tools fit a phone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(
    "./#/analysis?rows=01122F1-12F2F21-..22110-..20000-..21111-..F33F2-.....F2&cut=right.bottom&v=2",
  );
  await expect(findings(page)).toContainText("3 cells are safe");
  await button(page, "Share").click();
  await button(page, "Copy a picture of the answer").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.locator("body").press("ControlOrMeta+v");
  await expect(button(page, "Show the screenshot")).toBeInViewport({ ratio: 1 });
  for (const side of ["Right", "Bottom"])
    await expect(button(page, side)).toHaveAttribute("aria-pressed", "true");
});

test("a link keeps its doubts through a reload, and a tap draws only once a tile is chosen", async ({
  page,
}) => {
  await page.goto("./#/analysis?rows=01..-01..-01..&mines=2&doubt=5&v=1");
  await expect(findings(page)).toContainText("hard to read");
  await page.reload();
  await expect(findings(page)).toContainText("hard to read");
  const { x, y } = await placeOf(page, [1, 1]);
  await page.mouse.click(x, y);
  await expectCell(page, [1, 1], /^1/);
  await page.getByRole("radio", { name: "2" }).check();
  await page.mouse.click(x, y);
  await expectCell(page, [1, 1], /^2/);
  await expect(findings(page)).not.toContainText("hard to read");
});

test("on a phone, the question about a tapped cell is in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto("./#/analysis");
  await expect(findings(page)).toBeVisible();
  await pastePicture(page, screenshot);
  await expect(page.getByText("Tap a cell to correct it")).toBeAttached();
  const { x, y } = await placeOf(page, [2, 2]);
  await page.mouse.click(x, y);
  await expect(page.getByText(/^What is at/)).toBeInViewport({ ratio: 1 });
  await expect(button(page, "8")).toBeInViewport({ ratio: 1 });
});

test("a wrong flag and an unproven one are pointed out", async ({ page }) => {
  await page.goto("./#/analysis?rows=01F.-01..-01.F&mines=2&v=1");
  await expect(findings(page)).toContainText("The crossed-out flag is on a safe cell.");
  await expect(findings(page)).toContainText("The circled flag is not proven");
});

test("a live game opens in Analysis with one action, and then counts as helped", async ({ page }) => {
  const board = await openGame(page);
  await clickCell(page, board, board.first);
  await expectPhase(page, "playing");
  const first = await cellAt(page, board.first).getAttribute("aria-label");
  await useTool(page, "Open in Analysis");
  await expect(findings(page)).toContainText("Proven:");
  await expectCell(page, board.first, new RegExp(`^${first}`));
  await page.goBack();
  await expectPhase(page, "playing");
  await clickCell(page, board, board.mines.at(-1));
  await expect(page.locator(".result")).toContainText("Assisted");
});

test.describe("installed", () => {
  // The form below stands for the other app, and the page's own policy allows no form to be sent.
  test.use({ serviceWorkers: "allow", bypassCSP: true });

  test("another app's shared picture is answered without reaching the server", async ({ page }) => {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const { share_target: target } = await (await page.request.get("manifest.webmanifest")).json();
    await page.evaluate(({ action, method, enctype, params }) => {
      const form = Object.assign(document.createElement("form"), { action, method, enctype, id: "share" });
      form.append(
        Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name }),
      );
      document.body.append(form);
    }, target);
    await page.locator("#share input").setInputFiles(fixture("screenshot-beginner.png"));
    await page.locator("#share").evaluate((form) => form.submit());
    await expect(page.getByRole("region", { name: "Correct the reading" })).toBeVisible();
  });
});

test("a position is shared with its answer hidden, which a reload does not give away", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = readFileSync(fixture("position-link-v3.txt"), "utf8").trim();
  await page.goto(`./${link.replace("answer=hidden&v=3", "v=2")}`);
  await expect(findings(page)).toContainText("2 cells are safe");
  await button(page, "Share").click();
  await page.getByRole("switch", { name: "Hide the answer" }).check();
  await button(page, "Copy a link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(link);

  await page.goto(`./${link}`);
  await expect(findings(page)).toContainText("What would you open next?");
  await page.reload();
  const tryCell = async (cell, verdict) => {
    const { x, y } = await placeOf(page, cell);
    await page.mouse.click(x, y);
    await expect(findings(page).getByRole("status")).toContainText(verdict);
  };
  await tryCell([2, 1], "is a mine");
  expect(
    await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join()),
  ).not.toMatch(/%|safe/);
  await tryCell([3, 0], "would be a guess");
  await tryCell([2, 0], "Right");
  await expectAccessible(page);
  await button(page, "Show the answer").click();
  await expect(findings(page)).toContainText("2 cells are safe");

  await page.goto("./#/analysis?rows=.....-.1...-.3...-.....&mines=5&answer=hidden&v=3");
  await tryCell([1, 3], "another guess wins more often");
  await tryCell([2, 0], "no guess is clearly better");
});

for (const [version, shown] of [
  [2, "2 cells are safe"],
  [3, "What would you open next?"],
  [4, "Cascade: "],
]) {
  test(`a kept position of version ${version} opens`, async ({ page }) => {
    const kept = readFileSync(fixture(`analysis-v${version}.json`), "utf8");
    await page.addInitScript((text) => localStorage.setItem("sapper.analysis", text), kept);
    await page.goto("./#/analysis");
    await expect(findings(page).getByText(shown)).toBeInViewport();
    await expectCell(page, [2, 1], /^flag/);
  });
}

test("Back closes a dialog, and stays on the screen", async ({ page }) => {
  await page.goto("./#/daily");
  await page.goto("./#/analysis?rows=1..-...&mines=1&v=2");
  for (const name of ["Share", "Text"]) {
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(findings(page)).toBeVisible();
  }
});
