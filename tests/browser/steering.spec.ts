// Whatever moves the view plays no move.

import { seeded } from "../support/seeded";
import { pinchTrace } from "../support/touches";
import {
  button,
  cellAt,
  expect,
  expectCell,
  expectPhase,
  fingers,
  openGame,
  phone,
  placeOf,
  test,
  useSettings,
} from "./support";

const expectUntouched = async (page, mines: string) => {
  await expect(page.getByRole("img", { name: `Mines left: ${mines}` })).toBeVisible();
  await expectPhase(page, "ready");
};

test.describe("by touch", () => {
  test.use(phone);

  for (const tapAction of ["dig", "flag"]) {
    test(`random pinches play nothing, when a tap would ${tapAction}`, async ({ page }) => {
      await useSettings(page, { tapAction, questionMarks: tapAction === "dig" });
      await openGame(page, { board: "16x16/40" });
      const session = await page.context().newCDPSession(page);
      const box = await page.locator(".board-surface").boundingBox();
      let clock = Date.now();
      for (let seed = 0; seed < 12; seed++) {
        const random = seeded(seed);
        const x = () => box.x + random(0.15, 0.85) * box.width;
        const inside = [x(), box.y + random(130, 200)] as const;
        const nearEdge = [x(), box.y + (seed % 3 ? -3 : 20)] as const;
        const down = new Map();
        const steps = pinchTrace(random, seed % 2 ? [inside, nearEdge] : [nearEdge, inside]);
        for (const { kind, id, at, stamp } of steps) {
          const timestamp = (clock + stamp) / 1000;
          const send = (type, touchPoints) =>
            session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
          const point = { id, x: at[0], y: at[1] };
          down.set(id, point);
          await send(kind === "land" ? "touchStart" : "touchMove", [...down.values()]);
          if (kind === "lift" && down.delete(id)) await send("touchEnd", [point]);
        }
        clock += steps.at(-1).stamp + 1000;
        await expectUntouched(page, "40");
      }
    });

    test(`a long press that becomes a pinch is forgotten, when a tap would ${tapAction}`, async ({
      page,
    }) => {
      await useSettings(page, { tapAction, questionMarks: true });
      await openGame(page);
      const touch = await fingers(page);
      const [first, second] = [await placeOf(page, [3, 4]), await placeOf(page, [6, 4])];
      const ring = page.locator(".board-press-ring");
      await touch.down(first);
      await expect(ring).toBeVisible();
      await touch.down(first, second);
      await touch.move(first, { x: second.x + 30, y: second.y });
      await touch.up();
      await expect.poll(async () => (await placeOf(page, [3, 4])).width).toBeGreaterThan(first.width);
      await expect(ring).toBeHidden();
      await expectCell(page, [3, 4], "covered");
      await touch.down(await placeOf(page, [4, 4]));
      await expect(ring).toBeVisible();
      await touch.up();
      await expectCell(page, [4, 4], tapAction === "dig" ? "flag" : /^(\d|empty)$/);
    });
  }
});

const middle = [500, 500] as const;

async function openHuge(page) {
  await page.goto("./?level=huge-1000");
  await expect(cellAt(page, middle)).toBeInViewport();
  const place = await placeOf(page, middle);
  await page.mouse.move(place.x, place.y);
  return place;
}

test("a plain drag pans a huge board, and a click that slips still opens", async ({ page }) => {
  const { x, y } = await openHuge(page);
  const drag = async (to: number) => {
    await page.mouse.down();
    await page.mouse.move(to, y, { steps: 4 });
    await page.mouse.up();
  };
  await drag(x + 60);
  await expect.poll(async () => (await placeOf(page, middle)).x).toBeCloseTo(x + 60, 0);
  await expectUntouched(page, "200");
  await drag(x + 66);
  await expectCell(page, middle, /^(\d|empty)$/);
});

for (const [wheel, notch, factor] of [
  ["a wheel", 120, 1.43],
  ["a Mac's wheel", 4.000244140625, 1.13],
]) {
  test(`on a huge board ${wheel} zooms about the pointer, and then a trackpad pans`, async ({ page }) => {
    const { x, y, width } = await openHuge(page);
    const session = await page.context().newCDPSession(page);
    const startMs = Date.now();
    const roll = (deltaX, deltaY, afterMs) => {
      const timestamp = (startMs + afterMs) / 1000;
      return session.send("Input.dispatchMouseEvent", {
        type: "mouseWheel",
        x,
        y,
        deltaX,
        deltaY,
        timestamp,
      });
    };
    await roll(0, -notch, 0);
    await expect.poll(async () => (await placeOf(page, middle)).width / width).toBeCloseTo(factor, 1);
    const zoomed = await placeOf(page, middle);
    expect(Math.hypot(zoomed.x - x, zoomed.y - y)).toBeLessThan(2);
    // A pause parts one gesture from the next.
    await roll(0, 4, 1000);
    await roll(20, 6, 1010);
    await expect.poll(() => placeOf(page, middle)).toEqual({ ...zoomed, x: zoomed.x - 20, y: zoomed.y - 10 });
    await expectUntouched(page, "200");
  });
}

test("on a small board the wheel zooms only with Control, and then scrolls", async ({ page }) => {
  await openGame(page);
  const cell = [4, 4] as const;
  const before = await placeOf(page, cell);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -120);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
  const zoom = async () => (await placeOf(page, cell)).width / before.width;
  await expect.poll(zoom).toBeCloseTo(1.43, 1);
  const zoomed = await placeOf(page, cell);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => placeOf(page, cell)).toEqual({ ...zoomed, y: zoomed.y - 50 });
});

test("the board's keys work after a click on a button beside it, and not in a dialog", async ({ page }) => {
  await openHuge(page);
  const minimap = page.locator(".board-minimap");
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("0");
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();
  await expect(minimap).toBeVisible();
  await page.keyboard.press("0");
  await expect(minimap).toBeHidden();
  await page.keyboard.press("0");
  await expect(minimap).toBeVisible();
  await expect(button(page, "Settings")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("f");
  await expectCell(page, middle, "flag");
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 320, height: 500 } });

  test("arrows show where the board goes on, and the minimap leaves each corner free", async ({ page }) => {
    await useSettings(page, { tapAction: "flag" });
    await openGame(page, { board: "30x16/99" });
    const edges = page.locator(".board-edges");
    await expect(edges).toHaveAttribute("data-more", /top.* bottom/);
    await page.keyboard.press("Control+Home");
    await expect(edges).toHaveAttribute("data-more", /^(?!.*top).*bottom/);

    await page.goto("./?level=huge-100");
    await expect(page.locator(".board-minimap")).toBeVisible();
    for (const [key, corner] of [
      ["Control+Home", [0, 0]],
      ["End", [99, 0]],
      ["Control+End", [99, 99]],
      ["Home", [0, 99]],
    ]) {
      await page.keyboard.press(key);
      await expect(cellAt(page, corner)).toBeInViewport();
      const { x, y } = await placeOf(page, corner);
      await page.touchscreen.tap(x, y);
      await expectCell(page, corner, "flag");
    }
  });
});
