import { button, cellAt, expect, expectCell, expectPhase, placeOf, test, useSettings } from "./support";

const drawnByWebGl = (page) =>
  page
    .locator(".board-surface canvas")
    .first()
    .evaluate((canvas) => canvas.getContext("2d") === null);

async function openHuge(page, board, first) {
  await page.goto(`./?board=${board}&seed=1&start=opening&first=${first}`);
  await expectPhase(page, "ready");
  await expect(button(page, "Minimap")).toBeVisible();
}

async function click(page, cell, options = {}) {
  await expect(cellAt(page, cell)).toBeInViewport();
  const { x, y } = await placeOf(page, cell);
  await page.mouse.click(x, y, options);
}

/** The share of the pixels that differ clearly. */
const difference = (page, pictures: Buffer[]) =>
  page.evaluate(
    async (files) => {
      const [one, other] = await Promise.all(
        files.map(async (bytes) => {
          const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
          const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
          pen.drawImage(picture, 0, 0);
          return pen.getImageData(0, 0, picture.width, picture.height).data;
        }),
      );
      return one.filter((value, index) => Math.abs(value - other[index]) > 8).length / one.length;
    },
    pictures.map((picture) => [...picture]),
  );

/** The board at rest, since a picture of a spread or an animation under way matches no later one. */
async function picture(page) {
  await expect(page.locator(".well")).toHaveAttribute("aria-busy", "false");
  // An animation starts with the frame after its move.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(page.locator(".board-effects")).toBeHidden();
  return page.locator(".board-surface").screenshot();
}

for (const [skin, theme] of [
  ["modern", "light"],
  ["contrast", "dark"],
  ["classic", "light"],
]) {
  test(`the two renderers agree, in the ${theme} ${skin} skin`, async ({ page, browser, baseURL }) => {
    const plain = await browser.newPage({ baseURL });
    await plain.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
      };
    });
    for (const each of [page, plain]) {
      await useSettings(each, { skin, theme });
      await openHuge(each, "100x100/1000", "50,50");
    }
    await expect.poll(() => drawnByWebGl(page)).toBe(true);
    const covered = await picture(page);
    for (const each of [page, plain]) await click(each, [50, 50]);
    expect(await drawnByWebGl(plain)).toBe(false);
    await expect
      .poll(async () => difference(page, [await picture(page), await picture(plain)]))
      .toBeLessThan(0.001);
    expect(await difference(page, [await picture(page), covered])).toBeGreaterThan(0.02);
    await plain.close();
  });
}

test("the last of a hundred million cells is hit, hinted near, and there after a reload", async ({
  page,
}) => {
  await openHuge(page, "10000x10000/20000000", "9999,9999");
  await expect.poll(() => drawnByWebGl(page)).toBe(true);
  await click(page, [9999, 9999]);
  await expectCell(page, [9999, 9999], "empty");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(100);
  const before = await picture(page);
  await page.reload();
  await expectPhase(page, "playing");
  await expect.poll(async () => difference(page, [await picture(page), before])).toBeLessThan(0.001);
  await button(page, "Odds").click();
  await expect(page.getByText("Odds are estimates")).toBeVisible();
});

test("a lost context is played through, and restored", async ({ page }) => {
  await openHuge(page, "1000x1000/100000", "500,500");
  await expect.poll(() => drawnByWebGl(page)).toBe(true);
  const context = await page
    .locator(".board-surface canvas")
    .first()
    .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await context.evaluate((extension) => extension.loseContext());
  await expect.poll(() => drawnByWebGl(page)).toBe(false);
  const covered = await picture(page);
  await click(page, [500, 500]);
  await expectPhase(page, "playing");
  const meanwhile = await picture(page);
  expect(await difference(page, [meanwhile, covered])).toBeGreaterThan(0.02);
  await context.evaluate((extension) => extension.restoreContext());
  await expect.poll(() => drawnByWebGl(page)).toBe(true);
  await expect.poll(async () => difference(page, [await picture(page), meanwhile])).toBeLessThan(0.001);
});

test("a click during a huge spread is kept, and the game is reviewed", async ({ page }) => {
  // This deal has a mine at 1997, 1998, and its first click opens nearly all of the board.
  await openHuge(page, "4000x4000/400000", "2000,2000");
  await click(page, [2000, 2000]);
  await click(page, [1997, 1998]);
  await expectPhase(page, "lost");
  await button(page, "Review").click();
  await page.getByRole("radio", { name: "Measures" }).check();
  await expect(page.locator("main")).toContainText(/left out/i);
});
