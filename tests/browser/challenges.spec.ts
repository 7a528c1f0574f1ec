// Challenges, and the mines that a racer is not told.

import { Player } from "../support/client";
import { createRoom, Guest, layoutOf } from "../support/guest";
import {
  button,
  clickCell,
  expect,
  expectAccessible,
  expectCell,
  openGame,
  phone,
  test,
  winGame,
} from "./support";

/** The first opening leaves the two gaps in the wall. */
const walled = { rows: ["....*", ".....", "....*", ".....", "....*"] };
const gaps = [
  [4, 1],
  [4, 3],
] as const;
/** Its gaps are proven too, but nothing beyond them is. */
const deep = { rows: ["...*...", "......*", "...**..", ".......", "...*..*"] };

async function enter(page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

async function clearWalled(page) {
  await expect(page.getByRole("grid")).toBeVisible();
  for (const gap of gaps) await clickCell(page, walled, gap);
  await expect(page.getByText(/^Cleared in/)).toBeVisible();
}

test("a host brings boards, a friend races her ghost on a phone and goes on elsewhere, and it closes", async ({
  page,
  browser,
}) => {
  await page.goto("./#/rooms");
  await page.getByRole("radio", { name: "Challenge" }).check();
  await page.getByLabel("Your name").fill("Ann");
  await page.getByRole("radio", { name: "My own boards" }).check();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Add files").click();
  await (await chooser).setFiles({
    name: "walled.mbf",
    mimeType: "application/octet-stream",
    buffer: Buffer.from([5, 5, 0, 3, 4, 0, 4, 2, 4, 4]),
  });
  await expect(button(page, "Remove board 1")).toBeVisible();
  await page.getByLabel("Link to a board or a replay").fill("https://example.org/?board=9x9/10&seed=7");
  await page.keyboard.press("Enter");
  await expect(button(page, "Remove board 2")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Create the challenge").dblclick();
  await expect(page.getByText("does not count as your try")).toBeVisible();
  await button(page, "Play board 1").dblclick();
  const link = page.url();
  await clearWalled(page);
  await button(page, "Choose the next board").click();

  await using small = await browser.newContext(phone);
  const bo = await small.newPage();
  await enter(bo, link, "Bo");
  await expect(bo.getByRole("table", { name: "Standings" })).toContainText("Ann");
  await expect(button(bo, "Replays of board 1")).toBeHidden();
  await button(bo, "Play board 1").click();
  await expect(bo.locator(".party-lanes")).toContainText(/Ann.? \(ghost\)/);
  await clearWalled(bo);
  await button(bo, "Replays").click();
  await expect(bo.getByRole("grid")).toHaveCount(2);
  await bo.goBack();
  await button(bo, "Race the ghosts").click();
  await expect(bo.getByText("This race is for practice")).toBeVisible();
  await clearWalled(bo);
  await bo.goBack();
  await expect(page.getByRole("table", { name: "Board 1" }).locator("tbody tr")).toHaveCount(2);
  await expectAccessible(page);

  await button(bo, "Continue on another device").click();
  await using other = await browser.newContext();
  const laptop = await other.newPage();
  await laptop.goto(await bo.getByLabel("Your private link").inputValue());
  await button(laptop, "Play board 2").click();
  expect(laptop.url()).toBe(link);
  await button(laptop, "Give up").click();
  await laptop.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await expect(laptop.getByText("You gave up this board")).toBeVisible();

  await button(page, "Manage the challenge").click();
  await button(page, "Close it now…").click();
  await button(page, "Close it for everyone").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/wins/);
  await expect(button(page, "Replays of board 2")).toBeVisible();
});

test("a guess waits for the server, while proven clicks show at once and none is lost", async ({
  page,
  baseURL,
}) => {
  const boards = [{ layout: deep.rows, first: [0, 0] }];
  const { code } = await createRoom(baseURL, { kind: "challenge", boards });
  const line = { up: true };
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => line.up && server.send(text));
  });
  await enter(page, `./#/rooms?code=${code}`, "Ann");
  await button(page, "Play board 1").click();
  await expect(page.getByRole("grid")).toBeVisible();
  line.up = false;
  await clickCell(page, deep, [4, 0]);
  await clickCell(page, deep, [3, 1]);
  await clickCell(page, deep, [6, 4]);
  await clickCell(page, deep, [3, 0], "right");
  await expectCell(page, [3, 0], /^flag/);
  await expectCell(page, [3, 1], /^3/);
  for (const guess of [
    [4, 0],
    [6, 4],
  ] as const)
    await expectCell(page, guess, /^covered/);

  line.up = true;
  await page.reload();
  await expectCell(page, [4, 0], /^1/);
  await expectCell(page, [3, 0], /^flag/);
  await expect(page.getByRole("img", { name: "Penalty: +0:10" })).toBeVisible();
});

test("a finished game becomes a challenge with that game as its ghost, and Rooms leads back to it", async ({
  page,
  baseURL,
}) => {
  const board = await openGame(page);
  await winGame(page, board);
  await expect(button(page, "Challenge a friend").getByText("Challenge")).toBeVisible();
  await button(page, "Challenge a friend").click();
  await expect(page.getByText("Your challenge is ready")).toBeVisible();
  await expect(page.getByText("Just watch")).toBeHidden();
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Invite").click();
  await expect(page.getByRole("table", { name: "Standings" })).toContainText(/Ann.*s\*/);
  await expect(page.getByText("You chose these boards")).toBeVisible();
  const [, code] = /#\/rooms\?code=(\w+)$/.exec(page.url());
  const friend = await Guest.join(baseURL, code, "Bo");
  await friend.begin(1);
  expect(friend.room.ghosts).toMatchObject([{ name: "Ann", fate: "won" }]);
  friend.send({ type: "resign", round: 1 });
  await friend.until(() => friend.board.image.mines);
  expect(layoutOf(friend.board.image)).toEqual(board.rows);
  friend.socket.close();
  await expect(page.getByText("does not count as your try")).toBeHidden();
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto("./#/rooms");
  await expect(page.locator(`.party-recent a[href$="${code}"]`)).toBeInViewport({ ratio: 1 });
});

test("a challenge for named players asks for a name, and the seat follows it", async ({ page, baseURL }) => {
  const { code } = await createRoom(baseURL, { kind: "challenge", named_only: true, hide_standings: true });
  const name = `Ann ${code}`;
  await page.goto(`./#/rooms?code=${code}`);
  await expect(button(page, "Take a name or sign in")).toBeVisible();
  const { token } = await Player.join(baseURL, name);
  const elsewhere = await Guest.join(baseURL, code, "", { player_token: token });
  await elsewhere.begin(1);
  await elsewhere.clear();
  await page.evaluate((account) => localStorage.setItem("sapper.account/", JSON.stringify(account)), {
    token,
    name,
  });
  await page.reload();
  await button(page, "Join").click();
  await expect(button(page, "Replays of board 1")).toBeVisible();
  await expect(page.getByText("The standings are hidden")).toBeVisible();
});
