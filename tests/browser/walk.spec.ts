// A seeded random walk through the page. For a long one: SAPPER_WALK=STEPS,SEED npx playwright test walk

import { boardMarkup, closeConnections, failStorage, historyIds, stored, useFragileStorage } from "./stored";
import { button, cellPoint, expect, expectPhase, test } from "./support";

const [steps, seed] = (process.env.SAPPER_WALK ?? "35,2").split(",").map(Number);

let state = seed;
function below(limit) {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const oneOf = (choices) => choices[below(choices.length)];

const wayBack = (page) => button(page, "Back to your game");
const pageId = (page) => page.evaluate(() => performance.timeOrigin);

/** What a tab shows once it has caught up. A pause is ended, since it hides the board. */
async function look(page) {
  // A tab in the background draws only one frame a second.
  await page.bringToFront();
  const seen = await page.waitForFunction(() => {
    document.querySelector(".pause-cover button")?.click();
    const { id, phase } = document.querySelector(".game")?.dataset ?? {};
    const cells = [...document.querySelectorAll("[role=gridcell]")].map(
      (cell) => cell.ariaLabel.split(",")[0],
    );
    const now = JSON.stringify({ id, phase, cells });
    window.steady = now === window.lastSeen ? window.steady + 1 : 0;
    window.lastSeen = now;
    if (cells.length === 0 || window.steady < 3) return false;
    window.lastSeen = undefined;
    return now;
  });
  return JSON.parse(await seen.jsonValue());
}

/** Tells the test of each ending, by watching the page and not its storage. */
function watchEndings() {
  let last = {};
  new MutationObserver(() => {
    const { id, phase } = document.querySelector(".game")?.dataset ?? {};
    const isOver = (some) => some === "won" || some === "lost";
    if (id && id === last.id && isOver(phase) && !isOver(last.phase)) window.ended(id, phase);
    last = { id, phase };
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase", "data-id"] });
}

class Walk {
  /** Each has its `page`, what it `shows`, and the cells of the game that it `left`. */
  tabs = [];
  endings = new Map();
  counts = { won: 0, lost: 0, returns: 0 };
  serverUp = true;
  storageUp = true;

  constructor(context) {
    this.context = context;
  }

  async start() {
    const { context } = this;
    await useFragileStorage(context);
    await context.exposeFunction("ended", (id, phase) => {
      this.endings.set(id, (this.endings.get(id) ?? 0) + 1);
      this.counts[phase]++;
    });
    await context.addInitScript(watchEndings);
    await context.route("**/api/**", (route) => (this.serverUp ? route.continue() : route.abort()));
    const joined = await context.request.post("./api/v1/players", { data: { name: `Walker ${seed}` } });
    const account = JSON.stringify({ version: 1, ranked: true, ...(await joined.json()) });
    const signIn = (text) => location.host && localStorage.setItem("sapper.account/", text);
    await context.addInitScript(signIn, account);
    await this.openTab("./");
  }

  async openTab(address) {
    const page = await this.context.newPage();
    await page.goto(address);
    this.tabs.push({ page, shows: await look(page) });
  }

  async click({ page }, cell, options) {
    const { x, y } = await cellPoint(page, { rows: Array(9).fill(".".repeat(9)) }, cell);
    await page.mouse.click(x, y, options);
  }

  /** Opens every safe cell, or a mine, by the layout in the save. */
  async finish(tab, sign) {
    const saves = await stored(tab.page, "sapper-saves", "games");
    const save = saves.find(({ id }) => id === tab.shows.id);
    const { layout = [] } = save ? JSON.parse(Buffer.from(save.replay).toString()) : {};
    for (let clicks = 0; clicks < (sign === "*" ? 1 : 81); clicks++) {
      const shown = await boardMarkup(tab.page);
      const index = [...layout.join("")].findIndex((cell, at) => cell === sign && shown[at] === "covered");
      if (index < 0 || shown.some((label) => /mine/.test(label))) return;
      await this.click(tab, [index % 9, Math.floor(index / 9)]);
    }
  }

  async goBack(tab) {
    if (!tab.left) return;
    // A game that an earlier page left is only in storage.
    if (tab.leftByPage !== (await pageId(tab.page))) await this.mendStorage();
    await wayBack(tab.page).click();
    await expect.poll(async () => (await look(tab.page)).cells).toEqual(tab.left);
    tab.left = undefined;
    this.counts.returns++;
  }

  /** Nothing can outlive a page while storage fails, so it is given the chance to catch up first. */
  async mendStorage() {
    if (this.storageUp) return;
    const [{ page }] = this.tabs;
    await failStorage(page);
    this.storageUp = true;
    await this.expectHistory();
    const keptIds = async () => (await stored(page, "sapper-saves", "games")).map(({ id }) => id);
    const inPlay = this.tabs.filter(({ shows }) => shows.phase === "playing").map(({ shows }) => shows.id);
    await expect.poll(keptIds).toEqual(expect.arrayContaining(inPlay));
    // A failed save is tried again each second.
    await page.waitForTimeout(1100);
  }

  async reload(tab) {
    await this.mendStorage();
    await tab.page.reload();
    if (tab.shows.phase === "playing") expect(await look(tab.page)).toEqual(tab.shows);
  }

  async toggleSecondTab() {
    await this.mendStorage();
    if (this.tabs.length === 1) return this.openTab(oneOf(["./", `./?level=beginner&seed=${below(99)}`]));
    const { page } = this.tabs.splice(below(2), 1)[0];
    await page.goto("about:blank");
    await page.close();
  }

  moves(tab) {
    const { page } = tab;
    const cell = () => [below(9), below(9)];
    const replace = async (act) => {
      await act();
      await expect(page.locator(".game")).not.toHaveAttribute("data-id", tab.shows.id);
    };
    return [
      [6, "click", () => this.click(tab, cell())],
      [2, "double click", () => this.click(tab, cell(), { clickCount: 2 })],
      [2, "flag", () => this.click(tab, cell(), { button: "right" })],
      [2, "win", () => this.finish(tab, ".")],
      [3, "lose", () => this.finish(tab, "*")],
      [3, "stray key", () => page.keyboard.press(oneOf(["Space", "p", "u", "Escape", "0", "x"]))],
      [3, "new game", () => replace(() => page.keyboard.press(oneOf(["F2", "1"])))],
      [1, "face", () => replace(() => page.locator(".face-button").dblclick())],
      [3, "go back", () => this.goBack(tab)],
      [2, "reload", () => this.reload(tab)],
      [1, "link", () => this.mendStorage().then(() => page.goto(`./?level=beginner&seed=${below(99)}`))],
      [1, "away and Back", () => this.wander(page)],
      [1, "second tab", () => this.toggleSecondTab()],
      [1, "server", () => Object.assign(this, { serverUp: !this.serverUp })],
      [1, "connections", () => closeConnections(page)],
      [1, "storage", () => (this.storageUp ? this.breakStorage(page) : this.mendStorage())],
    ].flatMap(([weight, ...move]) => Array(weight).fill(move));
  }

  async wander(page) {
    await page.evaluate((hash) => location.assign(hash), oneOf(["#/history", "#/leaderboard", "#/analysis"]));
    await expect(page.locator(".game")).toBeHidden();
    await page.goBack();
  }

  async breakStorage(page) {
    this.storageUp = false;
    await failStorage(
      page,
      ...oneOf([["sapper-history"], ["sapper-saves"], ["sapper-history", "sapper-saves"]]),
    );
  }

  async step(number) {
    const tab = oneOf(this.tabs);
    const [name, move] = oneOf(this.moves(tab));
    await test.step(`${number}: ${name}`, async () => {
      // A deal may have come since the last look.
      tab.shows = await look(tab.page);
      const before = tab.shows;
      await move();
      if (tab.page.isClosed()) return;
      tab.shows = await look(tab.page);
      if (before.phase === "playing" && tab.shows.id !== before.id)
        Object.assign(tab, { left: before.cells, leftByPage: await pageId(tab.page) });
      if (tab.left) await expect(wayBack(tab.page)).toBeVisible();
    });
  }

  /** A game has one entry, and at most one more for all that follows an undo. */
  async expectHistory() {
    const faults = async () => {
      const entries = (await historyIds(this.tabs[0].page)).map((id) => id.replace(/-[^-]+$/, ""));
      return [...new Set([...entries, ...this.endings.keys()])].filter((id) => {
        const count = entries.filter((entry) => entry === id).length;
        return count < 1 || count > Math.min(2, this.endings.get(id) ?? 0);
      });
    };
    await expect.poll(faults, { timeout: 90_000 }).toEqual([]);
  }
}

test("no game is lost or counted twice, and the last unfinished one can be reached", async ({ context }) => {
  test.setTimeout(120_000 + steps * 2000);
  const walk = new Walk(context);
  await walk.start();
  await expectPhase(walk.tabs[0].page, "ready");
  for (let step = 1; step <= steps; step++) await walk.step(step);
  await walk.mendStorage();
  for (const tab of walk.tabs) await walk.goBack(tab);
  await walk.expectHistory();
  console.log(`${steps} steps from seed ${seed}:`, walk.counts);
  expect(walk.endings.size + walk.counts.returns).toBeGreaterThan(0);
});
