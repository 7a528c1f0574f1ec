import { lenient, Player } from "../support/client";
import { type Server, startServer } from "../support/server";
import { button, clickCell, expect, expectAccessible, expectPhase, test } from "./support";

let server: Server;
test.beforeEach(async () => {
  server = await startServer(lenient);
});
test.afterEach(() => server.stop());

async function join(page, name) {
  await page.goto(`${server.url}#/leaderboard`);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Join").click();
  await expect(page.getByText(`Playing as ${name}`)).toBeVisible();
}

const beginner = { rows: Array(9).fill(".........") };

/** Reads the mines out of the server's answer, which is the cheat that the page owns up to. */
async function winRanked(page) {
  await page.getByRole("link", { name: "Play", exact: true }).click();
  const dealt = page.waitForResponse("**/api/v1/games");
  await clickCell(page, beginner, [0, 0]);
  const { layout } = await (await dealt).json();
  // Slow enough for a person, whatever the board's 3BV.
  await page.waitForTimeout(3800);
  for (const [row, line] of layout.entries()) {
    for (const [col, cell] of [...line].entries())
      if (cell === ".") await Promise.all([clickCell(page, beginner, [col, row]), page.waitForTimeout(50)]);
  }
  await expectPhase(page, "won");
}

test("a player joins, is ranked, finds their row, watches it, and leaves", async ({ page }) => {
  for (let rival = 0; rival < 26; rival++) await (await Player.join(server.url, `Rival ${rival}`)).win(3700);
  await join(page, "<i>王</i>");
  await winRanked(page);
  await page.reload();
  await page.getByRole("link", { name: "A personal best: rank 27" }).click();
  await expect(page.locator("tr.own")).toContainText("27<i>王</i>");
  await expectAccessible(page);
  await button(page, "Next page").click();
  await expect(page.locator("tbody tr")).toHaveCount(2);
  await page.locator("tr.own").click();
  await expect(page.locator("main")).toContainText(/Won.*<i>王<\/i>/);
  await page.goBack();
  await page.getByRole("combobox", { name: "Input device" }).selectOption("Touch");
  await expect(page.getByText("No ranked win here yet")).toBeVisible();
  await button(page, "Account").click();
  await button(page, "Delete my name and results").click();
  await button(page, "Delete them for good").click();
  await join(page, "<i>王</i>");
});

test("a token carries a name to another device, and a taken name is refused", async ({ page }) => {
  const { token } = await Player.join(server.url, "Ann");
  await page.goto(`${server.url}#/leaderboard`);
  await page.getByLabel("Name", { exact: true }).fill("ann");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("taken");
  await button(page, "I have a token").click();
  await page.getByLabel("Secret token").fill(` ${token.toUpperCase()} `);
  await button(page, "Sign in").click();
  await expect(page.getByText("Playing as Ann")).toBeVisible();
});

test("if the server does not answer, the page deals and says so", async ({ page }) => {
  await join(page, "Ann");
  await page.route("**/api/v1/games", () => {});
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await clickCell(page, beginner, [0, 0]);
  await expect(page.getByText("the game is unranked")).toBeVisible();
  await expect(page.locator(".game")).not.toHaveAttribute("data-phase", "ready");
});
