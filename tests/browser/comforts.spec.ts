import { gameChoice, openChoice, unfold } from "./controls";
import {
  button,
  cellPoint,
  clickCell,
  expect,
  expectAccessible,
  expectCell,
  expectPhase,
  openGame,
  openLayout,
  test,
  useSettings,
} from "./support";

async function inSettings(page, fold, change) {
  await button(page, "Settings").click();
  await unfold(page, fold);
  await change();
  await button(page, "Close").click();
}

/** How opaque the layer over the cells is in the middle of one. */
const veilOver = (page, { rows }, [col, row]) =>
  page
    .locator(".board-surface canvas")
    .last()
    .evaluate(
      (canvas, [x, y]) =>
        canvas.hidden
          ? 0
          : canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data[3],
      [(col + 0.5) / rows[0].length, (row + 0.5) / rows.length],
    );

test("a number flags its mines, chords run on and finished numbers are dimmed, once switched on", async ({
  page,
}) => {
  const board = await openLayout(page, ["*.*....", "......*", "*....*."], "&auto-flag=1");
  const openAround = async () => {
    for (const col of [1, 0, 2]) await clickCell(page, board, [col, 1]);
    await clickCell(page, board, [1, 0]);
    await clickCell(page, board, [1, 0]);
  };
  await openAround();
  await expectCell(page, [1, 0], "2");
  await expectCell(page, [0, 0], "covered");

  await inSettings(page, "Comforts", async () => {
    for (const name of ["A number flags its mines", "Chords run on", "Dim finished numbers"]) {
      await page.getByRole("switch", { name }).check();
    }
    await expectAccessible(page);
  });
  await openLayout(page, board.rows);
  await openAround();
  await expectCell(page, [0, 0], "flag");
  await expectCell(page, [2, 0], "flag");
  await expect.poll(() => veilOver(page, board, [1, 0])).toBeGreaterThan(0);
  expect(await veilOver(page, board, [1, 1])).toBe(0);
  await clickCell(page, board, [2, 1]);
  await expectCell(page, [4, 0], "empty");
});

test("keys can be rebound, and act at the pointer", async ({ page }) => {
  const board = await openGame(page);
  await inSettings(page, "Keys", async () => {
    await page.getByRole("switch", { name: "Open and flag at the pointer" }).check();
    await button(page, "Flag F").click();
    await page.keyboard.press("p");
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("P is the key for “Pause”");
    await page.keyboard.press("g");
    await button(page, "New game F2").click();
    await page.keyboard.press("Escape");
    await button(page, "New game F2").click();
    await page.keyboard.press("n");
  });
  const pressOn = async (cell, key) => {
    const { x, y } = await cellPoint(page, board, cell);
    await page.mouse.move(x, y);
    await page.keyboard.press(key);
  };
  await pressOn(board.first, "Space");
  await expectPhase(page, "playing");
  await pressOn(board.mines[0], "f");
  await pressOn(board.mines[1], "g");
  await page.keyboard.press("F2");
  await expectCell(page, board.mines[1], "flag");
  await expectCell(page, board.mines[0], "covered");
  await pressOn(board.mines[0], "Enter");
  await expectPhase(page, "lost");
  await page.keyboard.press("n");
  await expectPhase(page, "ready");
});

test("practice deals within its limits, can be cancelled, and has its own name in History", async ({
  page,
}) => {
  await useSettings(page, { autoChord: true });
  await page.goto("./?level=beginner");
  await openChoice(page, "Practice");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("3BV from").fill("70");
  // In the page itself, so that the search cannot end before the click.
  await button(page, "Practise").evaluate(
    (practise: HTMLButtonElement) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const cancel = practise.previousElementSibling as HTMLElement;
          if (cancel?.textContent !== "Cancel") return;
          observer.disconnect();
          resolve(cancel.click());
        });
        observer.observe(practise.form, { subtree: true, childList: true });
        practise.click();
      }),
  );
  await expect(dialog.getByRole("progressbar")).toBeHidden();
  await expect(dialog.getByRole("alert")).toBeHidden();
  await dialog.getByLabel("3BV up to").fill("2");
  await button(page, "Practise").click();
  await expect(dialog.getByRole("alert")).toContainText("lower limit of 3BV is above the upper one");
  await dialog.getByLabel("3BV from").fill("");
  await dialog.getByLabel("3BV up to").fill("4");
  await button(page, "Practise").click();
  await expect(dialog).toBeHidden();
  await expect(gameChoice(page)).toContainText("3BV ≤ 4");

  const board = { rows: Array(9).fill(".........") };
  await clickCell(page, board, [4, 4]);
  await expect(page.locator(".game")).not.toHaveAttribute("data-phase", "ready");
  await page.reload();
  await expect(gameChoice(page)).toContainText("3BV ≤ 4");
  for (let cell = 0; (await page.locator(".game").getAttribute("data-phase")) === "playing"; cell++) {
    await clickCell(page, board, [cell % 9, Math.floor(cell / 9)]);
  }
  await expect(page.locator(".result")).toBeVisible();
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator("main")).toContainText(/Beginner.*3BV ≤ 4 · Auto chord/);
});
