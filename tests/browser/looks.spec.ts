import { chromiumPath } from "../support/browsers";
import { expect, expectPhase, test } from "./support";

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
