// Rooms in several browsers at once.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cellsOf, cellsToOpen, createRoom, Guest } from "../support/guest";
import { startServer } from "../support/server";
import {
  button,
  cellAt,
  clickCell,
  downloaded,
  expect,
  expectAccessible,
  expectCell,
  phone,
  test,
} from "./support";

/** Overhears a page's socket, and gives a round's board once that is on the screen. */
function overhear(page) {
  const boards = new Map();
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === "board") boards.set(message.round, message.image);
    }),
  );
  return async (round = 1) => {
    await expect.poll(() => boards.has(round)).toBe(true);
    await expect(page.locator(".party-play")).toHaveAttribute("data-stage", "playing");
    await expect(page.getByRole("grid")).toBeVisible();
    const image = boards.get(round);
    return { safe: cellsToOpen(image), mines: cellsOf(image, image.mines) };
  };
}

const beginner = { rows: Array(9).fill(".........") };
const heading = (page) => page.getByRole("heading", { level: 1 });

async function open(page, cells) {
  for (const cell of cells) {
    // After the winning click the board soon makes way for the results.
    const [label] = await cellAt(page, cell).evaluateAll((all) => all.map((one) => one.ariaLabel));
    if (label?.startsWith("covered")) await clickCell(page, beginner, cell);
  }
}

async function host(page, kind: string, choose = async () => {}, home = "./") {
  await page.goto(`${home}#/rooms`);
  await page.getByRole("radio", { name: kind, exact: true }).check();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("combobox", { name: "Board" }).selectOption({ index: 0 });
  await choose();
  await button(page, "Create the room").dblclick();
  await expect(page.getByRole("region", { name: "Invite" })).toBeVisible();
  return page.url();
}

const visitors = [];
test.afterEach(() => Promise.all(visitors.splice(0).map((context) => context.close())));

async function visitor(browser, options = {}) {
  visitors.push(await browser.newContext(options));
  return visitors.at(-1).newPage();
}

/** Lets a test cut a page's socket, and keep it from getting another. */
async function cuttable(page) {
  const line = { up: true, sockets: [], boards: [], taken: 0 };
  await page.routeWebSocket(/socket$/, (socket) => {
    if (!line.up) return socket.close();
    line.sockets.push(socket);
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type === "board") line.boards.push(message.image);
      line.taken = message.parts?.[0].taken ?? line.taken;
      socket.send(text);
    });
  });
  const cut = async () => {
    line.up = false;
    await Promise.all(line.sockets.splice(0).map((socket) => socket.close()));
    await expect(page.locator(".party-connection p")).toBeVisible();
  };
  return Object.assign(line, { cut });
}

async function enter(page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

test("a race of two rounds, with a phone, a reload, a late comer, replays and results", async ({
  page,
  browser,
}) => {
  const annsBoard = overhear(page);
  const link = await host(page, "Race", () =>
    page.getByRole("combobox", { name: "Rounds" }).selectOption("2"),
  );
  await expectAccessible(page);

  const bo = await visitor(browser, phone);
  const bosBoard = overhear(bo);
  await bo.goto("./#/rooms");
  await bo.getByLabel("Have a code?").fill((await page.locator(".party-code").innerText()).toLowerCase());
  await button(bo, "Join").click();
  await expect(heading(bo)).toHaveText("Race");
  await enter(bo, "ann");
  await expect(bo.getByRole("alert")).toContainText("name");
  await enter(bo, "=Bo<b>");
  await expect(page.getByRole("heading", { name: "2 players" })).toBeVisible();
  await expect(button(bo, "Start")).toBeHidden();

  await button(page, "Start").dblclick();
  const { safe, mines } = await annsBoard();
  expect((await bosBoard()).mines).toEqual(mines);
  await open(bo, [mines[0], safe[0]]);
  await bo.reload();
  await expectCell(bo, safe[0], /^(\d|empty)/);
  await expectCell(page, safe[0], "covered");

  const cy = await visitor(browser);
  await cy.goto(link);
  await enter(cy, "Cy");
  await expect(cy.getByText("You will play in the next")).toBeVisible();
  await expect(cy.getByRole("grid")).toBeHidden();

  await open(page, safe);
  await expect(page.getByText(/^Cleared in.*Waiting for the others/)).toBeVisible();
  await open(bo, safe);
  await expect(heading(cy)).toHaveText("After round 1 of 2");
  await expect(page.getByRole("table", { name: "Round 1" }).locator("tbody tr")).toHaveText([
    /Ann/,
    /=Bo<b>/,
  ]);
  await button(page, "Watch the replays").click();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await page.reload();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await page.goBack();

  await button(page, "Start round 2").click();
  await open(page, (await annsBoard(2)).safe);
  await expect(cy.getByRole("grid")).toBeVisible();
  await button(page, "This room").click();
  await button(page, "End this round…").click();
  await button(page, "End it for everyone").click();
  await expect(heading(bo)).toHaveText(/Ann.? wins/);
  const csv = await downloaded(page, () => page.getByRole("link", { name: "Results as CSV" }).click());
  expect(String(csv)).toContain("'=Bo<b>");
});

test("a shared board shows each other's moves, and outlives its server's death", async ({
  page,
  browser,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "sapper-rooms-"));
  const database = ["--db", join(folder, "sapper.db")];
  let server = await startServer(database);
  try {
    const board = overhear(page);
    const link = await host(page, "Together", undefined, server.url);
    await button(page, "Start").click();
    const { safe, mines } = await board();
    const bo = await visitor(browser);
    await bo.goto(link);
    await enter(bo, "Bo");
    await expect(bo.getByRole("grid")).toBeVisible();
    await clickCell(bo, beginner, mines[0], "right");
    await expectCell(page, mines[0], /^flag/);
    await expectAccessible(page);

    await server.stop("SIGKILL");
    await expect(page.getByText("Connection lost")).toBeVisible();
    await clickCell(page, beginner, mines[1], "right");
    await expectCell(page, mines[1], /^flag/);
    server = await startServer([...database, "--port", String(server.port)]);
    await expectCell(bo, mines[1], /^flag/);

    await open(bo, safe);
    await expect(heading(page)).toContainText("Cleared in");
    await expect(page.getByRole("table", { name: "Each player's part" }).locator("tbody tr")).toHaveText([
      /Bo/,
      /Ann/,
    ]);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test("the host removes and locks, a projector watches, and the room goes on without its host", async ({
  page,
  browser,
}) => {
  const link = await host(page, "Race");
  const [bo, cy] = [await visitor(browser), await visitor(browser)];
  for (const [guest, name] of [
    [bo, "Bo"],
    [cy, "Cy"],
  ]) {
    await guest.goto(link);
    await enter(guest, name);
  }
  await button(page, "Remove Cy").dblclick();
  await expect(page.getByRole("heading", { name: "3 players" })).toBeVisible();
  await button(page, "Remove").click();
  await expect(cy.getByRole("alert")).toContainText("removed");

  await page.getByRole("switch", { name: "Lock the room" }).click();
  await expect(bo.getByText("Locked")).toBeVisible();
  const di = await visitor(browser);
  await di.goto(link);
  await enter(di, "Di");
  await expect(di.getByRole("alert")).toContainText("locked");

  const second = await page.context().newPage();
  await second.goto(link);
  await expect(button(page, "Play here instead")).toBeVisible();
  await second.goto(`${link}&view=projector`);
  await expect(second.getByText("Bo", { exact: true })).toBeVisible();
  await button(bo, "Start").click();
  await expect(bo.getByRole("grid")).toBeVisible();
});

test("moves made offline outlast a reload, and giving up a race is asked about", async ({ page }) => {
  const line = await cuttable(page);
  await host(page, "Race");
  await button(page, "Start").click();
  await expect(page.getByRole("grid")).toBeVisible();
  const [mine] = cellsOf(line.boards[0], line.boards[0].mines);
  await line.cut();
  await clickCell(page, beginner, mine, "right");
  await expectCell(page, mine, /^flag/);
  await page.route(/\/api\/v1\/rooms\//, (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Your place and your moves are kept")).toBeVisible();
  await page.unroute(/\/api\/v1\/rooms\//);
  line.up = true;
  await expectCell(page, mine, /^flag/);
  await expect.poll(() => line.taken).toBe(1);

  await page.route(/qr\.svg/, (route) => route.abort(), { times: 1 });
  await button(page, "This room").click();
  await expect
    .poll(() => page.locator(".party-qr img").evaluateAll((all) => all[0]?.naturalWidth ?? 0))
    .toBeGreaterThan(0);
  const watching = page.getByRole("switch", { name: "I only watch" });
  await watching.click();
  await button(page, "Race on").click();
  await expect(watching).not.toBeChecked();
  await expect(page.locator(".party-play")).toHaveAttribute("data-stage", "playing");
  await watching.click();
  await button(page, "Give up and watch").click();
  await expect(heading(page)).toHaveText("After round 1 of 3");
});

test("a second player keeps their seat, a race says whom it waits for, and one can leave", async ({
  page,
  baseURL,
}) => {
  const annsBoard = overhear(page);
  const link = await host(page, "Race");
  const second = await page.context().newPage();
  await second.goto(link);
  await button(page, "Play here instead").click();
  await button(second, "Join as another player").click();
  await enter(second, "Bo");
  // Those who are level are listed in the order in which they came.
  await expect(page.getByRole("heading", { name: "2 players" })).toBeVisible();
  const cy = await Guest.join(baseURL, link.slice(-8), "Cy");
  await expect(page.getByRole("heading", { name: "3 players" })).toBeVisible();
  await button(page, "Start").click();
  const { safe } = await annsBoard();
  await button(second, "This room").click();
  await button(second, "Leave the room").click();
  await button(second, "Give up and leave").click();
  await expect(heading(second)).toHaveText("Rooms");
  cy.socket.close();
  await open(page, safe);
  await expect(page.getByText(/Waiting for .?Cy.?, whose connection is lost: \d:\d\d/)).toBeVisible();
  // Those who are level share a place, as they will at the end.
  await expect(page.locator(".party-lanes li")).toHaveText([/^1Ann/, /^2Bo.*Gave up/, /^2Cy/]);
  await button(page, "This room").click();
  await button(page, "Remove Cy").click();
  await button(page, "Remove").click();

  await second.goto(link);
  await button(second, "Watch the replays").click();
  await second.reload();
  await button(second, "Back to the results").click();
  await expect(second.locator("tr.own")).toContainText("Bo");
  await expect(heading(page)).toHaveText("After round 1 of 3");
});

test("on a small phone the results show whole names, and what settles a tie", async ({
  browser,
  baseURL,
}) => {
  const { code, host_token } = await createRoom(baseURL, { rounds: 2, mine: "round" });
  const names = ["Alexandra Montgomery", "Bartholomew"];
  const ann = await Guest.join(baseURL, code, names[0], { host_token });
  const bob = await Guest.join(baseURL, code, names[1]);
  for (const order of [
    [ann, bob],
    [bob, ann],
  ]) {
    await ann.start();
    await bob.until(() => bob.board?.round === ann.board.round);
    for (const guest of order) await guest.clear();
    await ann.until(() => ann.room.results);
  }
  const page = await visitor(browser, { ...phone, viewport: { width: 320, height: 640 } });
  await page.goto(`./#/rooms?code=${code}`);
  await enter(page, "Cy");
  await expect(page.getByText("Equal points are settled by")).toBeVisible();
  await expect(page.getByRole("table", { name: "Standings" }).locator("tbody tr")).toHaveText([
    /^1.*32\d+\.\d{3}\ss$/,
    /^[12].*32\d+\.\d{3}\ss$/,
  ]);
  for (const name of await page.locator(".party-who bdi", { hasText: /Alex|Bart/ }).all()) {
    expect(await name.evaluate((shown) => shown.scrollWidth <= shown.clientWidth)).toBe(true);
    const { width, height } = await name.boundingBox();
    expect(width).toBeGreaterThan(3 * height);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  for (const guest of [ann, bob]) guest.socket.close();
});

test("a projector comes back into a room that has been locked", async ({ page, baseURL }) => {
  const { code, host_token } = await createRoom(baseURL);
  const ann = await Guest.join(baseURL, code, "Ann", { host_token });
  const line = await cuttable(page);
  await page.goto(`./#/rooms?code=${code}&view=projector`);
  await expect(page.getByText("Ann", { exact: true })).toBeVisible();
  await line.cut();
  await Guest.join(baseURL, code, "Bob");
  ann.send({ type: "lock", locked: true });
  await ann.until(() => ann.room.locked);
  line.up = true;
  await expect(page.getByText("Bob", { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByText("Bob", { exact: true })).toBeVisible();
});

test("the strong player races and wins", async ({ page }) => {
  await host(page, "Race", async () => {
    // Beginner has too few mines for anything harder.
    await expect(page.getByRole("combobox", { name: "Guessing" }).locator("option").last()).toHaveText(
      /Tough/,
    );
    const [board, guessing] = ["Board", "Guessing"].map((name) => page.getByRole("combobox", { name }));
    const chosen = guessing.locator("option:checked");
    await guessing.selectOption({ label: await guessing.locator("option").last().textContent() });
    await board.selectOption({ label: "Expert 30×16" });
    await expect(chosen).toHaveText(/Tough/);
    await guessing.selectOption({ label: await guessing.locator("option").last().textContent() });
    await expect(chosen).not.toHaveText(/Tough/);
    await board.selectOption({ label: "Beginner 9×9" });
    await expect(chosen).toHaveText("No guess");
    await page.getByText("More options").click();
    await page
      .getByRole("combobox", { name: "Strong player" })
      .selectOption({ label: "Champion: 240 clicks a minute" });
  });
  await button(page, "Start").click();
  await expect(page.locator(".party-scroll")).toContainText(/Strong player\d+\.\d/s, { timeout: 40_000 });
  await button(page, "This room").click();
  await button(page, "End this round…").click();
  await button(page, "End it for everyone").click();
  await expect(heading(page)).toHaveText("After round 1 of 3");
  await expect(page.getByRole("table", { name: "Round 1" }).locator("tbody tr")).toHaveText([
    /Strong/,
    /Ann/,
  ]);
});
