// Animation, sound, vibration, skins, and a new player's first click.

import {
  button,
  cellPoint,
  clickCell,
  expect,
  expectCell,
  expectPhase,
  openGame,
  phone,
  test,
  useSettings,
} from "./support";

const opening = { query: "&start=opening", rules: { start: "opening" } };
const effects = (page) => page.locator(".board-effects");

async function openStill(page) {
  await page.clock.install({ time: 0 });
  const board = await openGame(page, opening);
  await expect(effects(page)).toBeAttached();
  await page.clock.pauseAt(3_600_000);
  return board;
}

test("moves are final while they are animated, and a new game ends the animation", async ({ page }) => {
  const board = await openStill(page);
  const expectAnimated = async (forMs: number) => {
    await page.clock.runFor(40);
    await expect(effects(page)).toBeVisible();
    await page.clock.runFor(forMs);
    await expect(effects(page)).toBeHidden();
  };
  await clickCell(page, board, board.first);
  await expectAnimated(400);
  await clickCell(page, board, board.mines[0], "right");
  await page.clock.runFor(40);
  await expect(effects(page)).toBeVisible();
  // The clock stands, with the flag in the air.
  await clickCell(page, board, board.mines[1]);
  await expectPhase(page, "lost");
  await expectAnimated(1500);
  await page.keyboard.press("u");
  await expectPhase(page, "playing");
  for (const cell of board.solution) await clickCell(page, board, cell);
  await expectPhase(page, "won");
  await page.clock.runFor(1000);
  await expect(effects(page)).toBeVisible();
  await page.keyboard.press("F2");
  await expectPhase(page, "ready");
  await expect(effects(page)).toBeHidden();
});

test("the system's wish for less motion stops animation, and so does the switch", async ({ page }) => {
  const board = await openStill(page);
  const animates = async (mine: number) => {
    await page.clock.runFor(500);
    await clickCell(page, board, board.mines[mine], "right");
    await page.clock.runFor(40);
    await expectCell(page, board.mines[mine], "flag");
    return effects(page).isVisible();
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animates(0)).toBe(false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animates(1)).toBe(true);
  await page.clock.resume();
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Animation" }).uncheck();
  await page.keyboard.press("Escape");
  await page.clock.pauseAt(7_200_000);
  expect(await animates(2)).toBe(false);
  await expect(page.locator(".face-button")).toHaveCSS("transition-duration", "0s");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a move sounds until the mute is pressed, and a loss vibrates", async ({ page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { notes: 0, vibrations: [] });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.notes++;
        start.call(this, at);
      };
      navigator.vibrate = (pattern) => window.vibrations.push(pattern) > 0;
    });
    await useSettings(page, { tapAction: "flag" });
    const board = await openGame(page);
    const tap = async (cell) => {
      const { x, y } = await cellPoint(page, board, cell);
      await page.touchscreen.tap(x, y);
    };
    // The first taps may come before the code for sound does.
    await expect.poll(() => tap([0, 0]).then(() => page.evaluate(() => window.notes))).toBeGreaterThan(0);
    await button(page, "Mute").tap();
    await page.getByRole("radio", { name: "Dig" }).tap();
    await page.evaluate(() => Object.assign(window, { notes: 0, vibrations: [] }));
    await tap(board.first);
    await tap(board.mines.at(-1));
    await expect.poll(() => page.evaluate(() => window.vibrations.length)).toBe(1);
    expect(await page.evaluate(() => window.notes)).toBe(0);
    await page.reload();
    await expect(button(page, "Turn the sound on")).toBeVisible();
  });
});

test("the theme that was called classic becomes that skin, and only it is fetched", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(/classic|contrast|speaker/.exec(request.url())?.[0]));
  await page.emulateMedia({ colorScheme: "dark" });
  await useSettings(page, { theme: "classic" });
  await openGame(page);
  const expectLook = (skin: string, theme: string) =>
    expect(page.locator(`html[data-skin=${skin}][data-theme=${theme}]`)).toBeAttached();
  await expectLook("classic", "light");
  expect(new Set(fetched.filter(Boolean))).toEqual(new Set(["classic"]));
  const picture = () =>
    page
      .locator(".board-surface canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "High contrast" }).check();
  await expect.poll(picture).not.toBe(before);
  await page.reload();
  await expectLook("contrast", "light");
});

test.describe("a new player", () => {
  test.use({ newcomer: true });

  test("begins with an opening, and one who came before does not", async ({ page }) => {
    await page.goto("./");
    await expectPhase(page, "ready");
    await clickCell(page, { rows: ["."] }, [0, 0]);
    await expectCell(page, [4, 4], "empty");
    // What is left of a player who never changed a setting.
    await page.goto("./healthz");
    await page.evaluate(() => localStorage.clear());
    await page.goto("./");
    await expect(page.locator(".game")).toBeAttached();
    await button(page, "Settings").click();
    await expect(page.getByLabel("First click")).toHaveValue("safe");
  });
});
