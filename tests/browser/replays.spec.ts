import { sapperJson } from "../support/program";
import { lesson, shortGame } from "../support/replays";
import {
  button,
  chooseFiles,
  downloaded,
  expect,
  expectCell,
  expectPhase,
  loseGame,
  openGame,
  test,
} from "./support";

test("one click reviews a game, which can be stepped through and played on", async ({ page }) => {
  const board = await openGame(page);
  await loseGame(page, board);
  await button(page, "Review").click();
  const fatal = board.mines.at(-1);
  await expectCell(page, fatal, "exploded mine");
  await button(page, "Previous move").click();
  await expectCell(page, fatal, "covered");
  await page.getByRole("switch", { name: "Odds" }).check();
  await button(page, "Play on from here").click();
  await expectPhase(page, "playing");
  await expectCell(page, board.first, /^(\d|empty)$/);
});

test("a file is judged, played back, exported, and shared as a link", async ({ page, browser }) => {
  await page.goto("./");
  await chooseFiles(page, [{ name: "lesson.sapper", buffer: await lesson({ player: "<b>Ann</b>" }) }]);
  await expect(page.getByRole("region", { name: "Review" })).toContainText(
    /Survival33.*Needless guess 1 Blunder 1/,
  );
  await expect(page.getByText("<b>Ann</b>")).toBeVisible();
  await button(page, "To the start").click();
  await expectCell(page, [2, 0], "covered");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16×");
  await button(page, "Play").click();
  await expectCell(page, [2, 0], "exploded mine");

  await button(page, "Share").click();
  const evf = await downloaded(page, () => button(page, ".evf").click());
  expect(sapperJson(["inspect", "--json", "-"], evf)).toMatchObject([
    { format: "evf", time_ms: 7000, player: "<b>Ann</b>" },
  ]);
  const link = page.getByRole("dialog").getByRole("textbox");
  await expect(link).toHaveValue(/replay=1\./);
  const friend = await browser.newPage();
  await friend.goto(await link.inputValue());
  await expect(friend.locator("main")).toContainText("Lost · 7.000 s");
  await friend.close();
});

test("a board file is played, and a damaged file is named", async ({ page }) => {
  await page.goto("./");
  await chooseFiles(page, [{ name: "cut.mbf", buffer: new Uint8Array([3, 2, 0, 1, 2]) }]);
  await expect(page.getByRole("alert")).toContainText("cut.mbf: MBF, offset 5");
  await chooseFiles(page, [{ name: "board.mbf", buffer: new Uint8Array([3, 2, 0, 1, 2, 0]) }]);
  await button(page, "Play this board").click();
  await expectPhase(page, "ready");
  await expect(page.getByRole("grid")).toHaveAccessibleName("Board, 3 columns by 2 rows");
});

test("many files are imported once each, and a backup carries them to another browser", async ({
  page,
  browser,
  baseURL,
}) => {
  const games = [
    await shortGame(4000, { player: "Ann" }),
    await shortGame(3000, { player_bytes: [65, 110, 110] }),
    await shortGame(5000, { player: "=1+1" }),
  ];
  const files = [...games, games[0], "nonsense"].map((buffer, index) => ({
    name: `${index}.sapper`,
    buffer,
  }));
  await page.goto("./");
  await chooseFiles(page, files);
  await expect(page.getByText("Games added: 3. Already here: 1. Not imported: 1.")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Player" })).toContainText("Ann (2)");
  await page.getByRole("switch", { name: "The added games are mine" }).click();
  await expect(page.getByRole("combobox", { name: "Player" })).toContainText("My games (3)");
  await button(page, "Backup and more").click();
  expect(String(await downloaded(page, () => button(page, "Export CSV").click()))).toContain(",'=1+1,");
  await page.keyboard.press("Escape");
  await button(page, "Backup and more").click();
  const backup = await downloaded(page, () => button(page, "Save a backup").click());

  const elsewhere = await browser.newPage();
  await elsewhere.goto(baseURL);
  await chooseFiles(elsewhere, [{ name: "backup.txt", buffer: backup }]);
  await expect(elsewhere.locator(".history-records")).toContainText(/Best time3.000 s.*Games3/);
  await elsewhere.close();
});
