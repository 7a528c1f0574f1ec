import { chromiumPath } from "../support/browsers";
import {
  expect,
  expectAccessible,
  expectPhase,
  loseGame,
  openGame,
  phone,
  test,
  useSettings,
} from "./support";

const desktop = { viewport: { width: 1920, height: 1080 } };

for (const [skin, theme, locale, lang, screen] of [
  ["modern", "light", "en-GB", "en", desktop],
  ["modern", "dark", "zh-CN", "zh-Hans", phone],
  ["classic", "light", "zh-TW", "zh-Hant", desktop],
]) {
  test.describe(`${skin} ${theme}, ${locale}`, () => {
    test.use({ locale, ...screen, contextOptions: { reducedMotion: "reduce" } });

    test("every screen is accessible, translated and no wider than the window", async ({ page }) => {
      const check = async (ready: string) => {
        await expect(page.locator(ready).first()).toBeVisible();
        await expectAccessible(page);
        expect(
          await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth),
          ready,
        ).toBe(0);
        const text = (await page.locator("body").innerText()).replace(/Sapper|English/g, "");
        if (lang !== "en")
          expect(text, ready).not.toMatch(/[a-z]{3,} [a-z]{3,}|\b(ms|px|Space|Enter)\b(?!-)/);
      };
      await useSettings(page, { skin, theme });
      const board = await openGame(page);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await check(".tools");
      await page.locator(".more-levels:visible").click();
      await check("dialog form");
      await page.keyboard.press("Escape");
      for (const place of [1, 2]) {
        if (screen === phone) await page.locator(".top-bar > button").last().click();
        await page
          .locator(screen === phone ? ".menu .dialog-body > div > button" : ".commands button")
          .nth(place)
          .click();
        await check("dialog:not(.menu) .dialog-body");
        await page.keyboard.press("Escape");
      }
      await loseGame(page, board);
      await check(".result");
      await page.locator(".result-actions button").last().click();
      await check("input[type=range]");
      for (const [name, ready] of [
        ["analysis", ".proof"],
        ["history", ".history-games"],
        ["leaderboard", ".ranking-note"],
      ]) {
        await page.goto(`./#/${name}`);
        await check(ready);
      }
    });
  });
}

for (const ratio of [1, 1.25, 1.5, 2, 3]) {
  test(`the canvas has a pixel for each of the screen's, at a ratio of ${ratio}`, async ({
    playwright,
    baseURL,
  }) => {
    const args = [`--force-device-scale-factor=${ratio}`];
    const browser = await playwright.chromium.launch({ executablePath: chromiumPath(), args });
    const page = await browser.newPage({ deviceScaleFactor: ratio });
    const misfit = () =>
      page
        .locator(".board-surface canvas")
        .first()
        .evaluate((canvas) => {
          const { width, height } = canvas.getBoundingClientRect();
          return Math.hypot(
            width * devicePixelRatio - canvas.width,
            height * devicePixelRatio - canvas.height,
          );
        });
    await page.goto(baseURL);
    await expectPhase(page, "ready");
    for (const key of ["1", "3", "+"]) {
      await page.keyboard.press(key);
      await expect.poll(misfit).toBeLessThan(0.1);
    }
    await page.setViewportSize({ width: 901, height: 555 });
    // The browser snaps a box that ends between two pixels.
    await expect.poll(misfit).toBeLessThan(1);
    await browser.close();
  });
}
