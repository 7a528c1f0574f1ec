// A seeded random walk through the page. For a long one: SAPPER_WALK=STEPS,SEED npx playwright test walk

import { cellsOf, choose, engine, expectState } from "./learning";
import { boardMarkup, closeConnections, failStorage, historyIds, stored, useFragileStorage } from "./stored";
import { button, cellPoint, expect, expectPhase, test } from "./support";

const [steps, seed] = (process.env.SAPPER_WALK ?? "40,2").split(",").map(Number);

let state = seed;
function below(limit) {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const oneOf = (choices) => choices[below(choices.length)];

/** Monday's boards are the smallest. */
const mondayAfter = (weeks) => new Date(Date.UTC(2024, 0, 1 + 7 * weeks)).toISOString().slice(0, 10);
const go = (page, hash) => page.evaluate((address) => location.assign(address), hash);
const cellsIn = async (page) => (await boardMarkup(page)).map((label) => label.split(",")[0]);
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
  /** Each has its `page`, what it `shows`, and the game that it `left`. */
  tabs = [];
  endings = new Map();
  counts = { won: 0, lost: 0, returns: 0, left: 0, dailyMoves: 0, dailyResults: 0, lessons: 0, rooms: 0 };
  /** Moves are drawn without replacement, so that even a short walk makes them all. */
  deck = [];
  /** The cells of the daily board that is in progress. */
  daily;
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
    if (tab.left.byPage !== (await pageId(tab.page))) await this.mendStorage();
    const { page } = tab;
    await wayBack(page).click();
    const listed = page.locator(`[data-slot="${tab.left.id}/left"] .unfinished-game`);
    const back = page.locator(`.game[data-id="${tab.left.id}"]`);
    await expect(listed.or(back)).toBeVisible();
    if (await listed.isVisible()) await listed.click();
    await expect(back).toBeVisible();
    expect((await look(page)).cells).toEqual(tab.left.cells);
    tab.left = undefined;
    this.counts.returns++;
  }

  /** Another page sees only what is stored, so storage is given the chance to catch up first. */
  async mendStorage() {
    if (this.storageUp) return;
    const [{ page }] = this.tabs;
    await failStorage(page);
    this.storageUp = true;
    await this.expectHistory();
    const keptIds = async () => (await stored(page, "sapper-saves", "games")).map(({ id }) => id);
    const ids = this.tabs.flatMap(({ shows, left }) => (left ? [shows.id, left.id] : [shows.id]));
    await expect.poll(keptIds).toEqual(expect.arrayContaining(ids));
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
      [2, "daily board", () => this.visit(() => this.playDaily(), 2)],
      [1, "Learn", () => this.visit(() => this.learn(page))],
      [1, "Rooms", () => this.visit(() => this.race(page))],
      [1, "second tab", () => this.toggleSecondTab()],
      [1, "server", () => Object.assign(this, { serverUp: !this.serverUp })],
      [1, "connections", () => closeConnections(page)],
      [1, "storage", () => (this.storageUp ? this.breakStorage(page) : this.mendStorage())],
    ].flatMap(([weight, ...move]) => Array(weight).fill(move));
  }

  async wander(page) {
    await go(page, oneOf(["#/history", "#/leaderboard", "#/analysis"]));
    await expect(page.locator(".game")).toBeHidden();
    await page.goBack();
  }

  /** Whatever happens on another screen, each tab's game is afterwards as it was. */
  async visit(screen, tabs = 1) {
    await this.mendStorage();
    if (this.tabs.length < tabs) await this.openTab("./");
    for (const tab of this.tabs) tab.shows = await look(tab.page);
    await screen();
    for (const { page, shows } of this.tabs) {
      await go(page, "#/");
      await expect(page.locator(".game")).toBeVisible();
      expect(await look(page)).toEqual(shows);
    }
  }

  /** In two tabs at once. Each must show every move that either made, and the try has one result. */
  async playDaily() {
    const date = mondayAfter(this.counts.dailyResults);
    const { layout, first } = engine.call("daily", { date });
    const caughtUp = async ({ page }) => {
      await page.bringToFront();
      await expectState(page, this.daily ? "playing" : "ready");
      if (this.daily) await expect.poll(() => cellsIn(page)).toEqual(this.daily);
      return page;
    };
    const covered = (sign) =>
      cellsOf(layout, sign).filter(([col, row]) => this.daily[9 * row + col] === "covered");
    for (const { page } of this.tabs) await go(page, `#/daily?date=${date}`);
    const isFarFromEnd = () => !this.daily || (covered(".").length > 8 && covered("*").length > 1);
    for (let moves = 0; moves < 5 && isFarFromEnd(); moves++) {
      const page = await caughtUp(oneOf(this.tabs));
      const before = await cellsIn(page);
      const sign = oneOf([".", "*"]);
      await (this.daily
        ? choose(page, oneOf(covered(sign)), sign === "*" ? "right" : "left")
        : choose(page, first));
      await expect.poll(() => cellsIn(page)).not.toEqual(before);
      if ((await page.locator(".lab").getAttribute("data-state")) === "won")
        return this.expectDailyResult(page, /^Cleared in/);
      this.daily = await cellsIn(page);
      this.counts.dailyMoves++;
      if (below(3) === 0) await oneOf(this.tabs).page.reload();
    }
    for (const tab of this.tabs) await caughtUp(tab);
    if (below(2) === 0) return;
    const page = await caughtUp(oneOf(this.tabs));
    await choose(page, oneOf(covered("*")));
    await this.expectDailyResult(page, /^Hit a mine/);
  }

  async expectDailyResult(endedIn, words) {
    this.daily = undefined;
    this.counts.dailyResults++;
    for (const page of new Set([endedIn, ...this.tabs.map((tab) => tab.page)])) {
      await page.reload();
      await expect(page.getByRole("heading", { name: words })).toBeVisible();
    }
  }

  async learn(page) {
    await page.bringToFront();
    await go(page, `#/learn?${oneOf(["view=tutorial", "lesson=basic", "view=puzzles"])}`);
    const cells = page.locator(".lab [role=gridcell]");
    for (let clicks = 0; clicks < 3; clicks++) {
      await expect(cells.first()).toBeAttached();
      await choose(page, [below(3), below(3)], oneOf(["left", "right"]));
      if (below(3) === 0) await page.reload();
    }
    this.counts.lessons++;
  }

  async race(page) {
    this.serverUp = true;
    await page.bringToFront();
    await go(page, "#/rooms");
    await page.getByLabel("Your name").fill("Walker");
    await button(page, "Create the room").click();
    await page.locator(".party-start").click();
    await expect(page.locator(".party-play[data-stage=playing] [role=grid]")).toBeVisible();
    await choose(page, [below(9), below(9)]);
    if (below(2) === 0) await page.reload();
    this.counts.rooms++;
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
    const moves = this.moves(tab);
    if (this.deck.length === 0) this.deck = [...moves.keys()];
    const [name, move] = moves[this.deck.splice(below(this.deck.length), 1)[0]];
    await test.step(`${number}: ${name}`, async () => {
      // A deal may have come since the last look.
      tab.shows = await look(tab.page);
      const before = tab.shows;
      await move();
      if (tab.page.isClosed()) return;
      tab.shows = await look(tab.page);
      if (before.phase === "playing" && tab.shows.id !== before.id)
        tab.left = { ...before, byPage: await pageId(tab.page), number: ++this.counts.left };
      // Of brief games, only the last three that were left are kept.
      for (const each of this.tabs) if (this.counts.left - each.left?.number >= 3) each.left = undefined;
      if (tab.left) await expect(wayBack(tab.page)).toBeVisible();
    });
  }

  /** A game has one entry, and at most one more for all that follows an undo. The others are daily boards. */
  async expectHistory() {
    const faults = async () => {
      const entries = (await historyIds(this.tabs[0].page)).map((id) => id.replace(/-[^-]+$/, ""));
      const wrong = [...this.endings].filter(([id, endings]) => {
        const count = entries.filter((entry) => entry === id).length;
        return count < 1 || count > Math.min(2, endings);
      });
      return { wrong, others: entries.filter((id) => !this.endings.has(id)).length };
    };
    await expect.poll(faults, { timeout: 90_000 }).toEqual({ wrong: [], others: this.counts.dailyResults });
  }
}

test("no game is lost or counted twice, and the last unfinished one can be reached", async ({ context }) => {
  test.setTimeout(120_000 + steps * 4000);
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
