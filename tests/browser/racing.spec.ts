import { join } from "node:path";
import { call, lenient, Player, winningReplay } from "../support/client";
import { sql } from "../support/postgres";
import { startServer } from "../support/server";
import { cellsOf, choose, engine, expectState } from "./learning";
import {
  test as base,
  button,
  expect,
  expectAccessible,
  expectCell,
  expectPhase,
  phone,
  placeOf,
} from "./support";

const test = base.extend<{ club: { url: string; db: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures that are wanted from this pattern.
  club: async ({}, use, info) => {
    const db = join(process.env.SAPPER_TEST_DATA, `${info.testId}.db`);
    const server = await startServer([...lenient, "--db", db]);
    await use({ url: server.url, db });
    await server.stop();
  },
});

const race = (page) => page.getByRole("region", { name: "Race against a ghost" });
const quickRace = (page) => button(page, "Quick race").click();
const ghostsLayout = (page) =>
  page.evaluate(() => JSON.parse(JSON.parse(sessionStorage["sapper.race"]).file).layout);

async function clear(page, layout, beforeClick = async () => {}) {
  for (;;) {
    const shown = await page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const next = cellsOf(layout, ".").find(([col, row]) => shown[row * layout[0].length + col] === "covered");
    if (!next) return;
    await beforeClick();
    await choose(page, next);
  }
}

test("a quick race is against a ranked win, once, and then against the strong player", async ({
  page,
  club,
}) => {
  const { id } = await (await Player.join(club.url, "Bob")).win(600_000);
  // A newcomer's pace.
  sql(club.db, "UPDATE results SET time_ms = 2000 * bbbv");
  const { layout } = (await call(club.url, "GET", `games/${id}/replay`)).body;
  await page.goto(`${club.url}?board=9x9/10&start=safe`);
  await quickRace(page);
  await expect(race(page)).toContainText(/Beat 600\.000 s.*Ghost: Bob/);
  await expectAccessible(page);
  // The first click cannot lose.
  await choose(page, cellsOf(layout, "*")[0]);
  await expectCell(page, [4, 4], /^(empty|\d)/);
  await page.reload();
  await expectPhase(page, "playing");
  await clear(page, layout);
  await expect(race(page)).toContainText(/You won by 5\d\d\.\d{3} s/);
  await expect(page.locator(".result")).toContainText("does not count for records");

  // The board does not come again: first by the history alone, as on another device, and then by the list.
  await page.evaluate(() => localStorage.removeItem("sapper.seen"));
  await page.route("**/api/v1/ghosts?*", (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/pace_ms=\d+/, "pace_ms=2000"),
    }),
  );
  await page.reload();
  for (const downloads of [1, 0]) {
    let replays = 0;
    page.on("request", (request) => request.url().endsWith("/replay") && replays++);
    await button(page, "Next race").click();
    await expectPhase(page, "ready");
    await expect(race(page)).toContainText("Ghost: strong player");
    expect(replays).toBe(downloads);
    const [mine] = cellsOf(await ghostsLayout(page), "*");
    await choose(page, [4, 4]);
    await choose(page, mine);
    await expect(race(page)).toContainText("The ghost won");
  }
});

test("a quick race needs no server, and a board that is too large for one stays the player's choice", async ({
  page,
}) => {
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("./?board=60x60/500");
  await quickRace(page);
  await expect(race(page)).toContainText("Ghost: strong player");
  await expect(page.getByRole("grid")).toHaveAccessibleName(/16 columns/);
  await choose(page, [0, 0]);
  await expect(race(page).getByRole("progressbar", { name: /^Ghost/ })).not.toHaveJSProperty("value", 0);
  await page.keyboard.press("F2");
  await expect(page.getByRole("grid")).toHaveAccessibleName(/60 columns/);
  await expect(race(page)).toBeHidden();
});

test("a quick race keeps the difficulty, and says so when it is plainer than the chosen game", async ({
  page,
}) => {
  await page.goto("./?board=9x9/10");
  await quickRace(page);
  await expect(race(page)).toContainText("Beat");
  await expect(page.getByText("this one is plainer")).toBeHidden();
  await page.locator(".game-choice").click();
  for (const name of ["No guess", "Tough"]) await page.getByRole("radio", { name }).check();
  await expect(page.locator(".game-choice")).toContainText("Tough");
  await page.keyboard.press("Escape");
  await quickRace(page);
  await expect(race(page)).toContainText("Beat");
  await expect(page.locator(".game-choice")).toContainText("Tough");
  await expect(page.getByText("this one is plainer")).toBeHidden();

  await page.goto("./?board=9x9/10&flag-all=1");
  await quickRace(page);
  await expect(page.getByText("this one is plainer")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the result of one race does not push the next board out of sight", async ({ page }) => {
    await page.route("**/api/v1/ghosts?*", (route) => route.abort());
    await page.goto("./?board=9x9/10");
    await quickRace(page);
    await expect(race(page)).toContainText("Beat");
    const corner = await placeOf(page, [0, 0]);
    await choose(page, [4, 4]);
    await choose(page, cellsOf(await ghostsLayout(page), "*")[0]);
    await expect(page.locator(".result-report")).toContainText("3BV");
    await button(page, "Next race").click();
    await expect(race(page)).toContainText("Beat");
    expect(await placeOf(page, [0, 0])).toEqual(corner);
  });
});

test("a daily try enters the table once there is a name, and the ghost ahead can be raced", async ({
  page,
  club,
}) => {
  const date = new Date().toISOString().slice(0, 10);
  const { layout, first } = engine.call("daily", { date });
  const [ann, bob, me] = await Promise.all(["Ann", "Bob", "Me"].map((name) => Player.join(club.url, name)));
  await ann.call("POST", `daily/${date}/result`, winningReplay(layout, first, 100_000));
  await bob.call("POST", `daily/${date}/result`, winningReplay(layout, first, 200_000));
  await page.clock.setFixedTime(`${date}T12:00:00`);
  await page.goto(`${club.url}#/daily`);
  const table = page.locator(".day-table");
  await expect(table).toContainText(/2 of 2 players.*Ann.*Bob.*friendly/);
  // A replay would give the board away.
  await expect(table.getByRole("link", { name: /100\.000/ })).toHaveCount(0);

  await page.getByRole("link", { name: "Play today’s board" }).click();
  await choose(page, first);
  await expectState(page, "playing");
  await choose(page, cellsOf(layout, "*")[0]);
  await expect(button(page, "2 of 2 players cleared it.")).toBeVisible();
  await page.evaluate((token) => {
    localStorage["sapper.account/"] = JSON.stringify({ version: 1, token, name: "Me" });
  }, me.token);
  await page.reload();
  // It was played under no name, so it may be someone else's.
  await button(page, "2 of 2 players cleared it.").click();
  await button(page, "This try was mine: enter it").click();
  await expect(table).toContainText("2 of 3 players cleared it.");
  await expect(table.locator(".own")).toContainText("Me Hit a mine");
  await expectAccessible(page);
  await table.getByRole("link", { name: "100.000 s" }).click();
  await expect(page.getByRole("main")).toContainText("Ann");
  await page.goto(`${club.url}#/daily`);
  await page.getByRole("button", { name: /^Race Bob’s ghost/ }).click();
  await expect(race(page)).toContainText(/Beat 200\.000 s.*Ghost: Bob/);
});

test("a named player's daily win is entered by itself, after an outage too", async ({ page, club }) => {
  // A Monday's board is the smallest.
  const dayMs = 86_400_000;
  const date = new Date(Date.now() - ((new Date().getUTCDay() + 6) % 7) * dayMs).toISOString().slice(0, 10);
  const { layout, first } = engine.call("daily", { date });
  const [slow, me] = await Promise.all(["Slow", "Me"].map((name) => Player.join(club.url, name)));
  await slow.call("POST", `daily/${date}/result`, winningReplay(layout, first, 900_000));
  await page.addInitScript((token) => {
    localStorage["sapper.account/"] ??= JSON.stringify({ version: 1, token, name: "Me", sync: "off" });
  }, me.token);
  await page.route("**/daily/*/result", (route) => route.abort());
  await page.clock.install();
  await page.goto(`${club.url}#/daily?date=${date}`);
  await choose(page, first);
  // No hand clicks as fast as a test.
  await clear(page, layout, () => page.clock.fastForward(1000));
  await expect(button(page, "You would be number 1 of 2")).toBeVisible();
  await page.unroute("**/daily/*/result");
  await page.reload();
  await button(page, "You are number 1 of 2").click();
  await expect(page.locator(".day-table")).toContainText("You beat 100% of the other players.");
});
