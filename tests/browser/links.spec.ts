import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/program";
import { stored } from "./stored";
import { expect, expectPhase, test } from "./support";

/** The board, rules and mines that a link sets the table with, read from the save. */
async function dealtBy(page, link) {
  await page.goto(`./?${link}`);
  await expectPhase(page, "ready");
  const id = await page.locator(".game").getAttribute("data-id");
  const find = async () => (await stored(page, "sapper-saves", "games")).find((save) => save.id === id);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(find).toBeDefined();
  const { first, replay } = await find();
  const { width, height, mines, rules, layout = null } = JSON.parse(Buffer.from(replay).toString());
  return { width, height, mines, rules, first, layout };
}

test("the links of release 18f2788 set the same boards", async ({ page }) => {
  const released = JSON.parse(readFileSync(join(root, "tests/fixtures/release-18f2788/links.json"), "utf8"));
  for (const [link, dealt] of Object.entries(released)) {
    expect(await dealtBy(page, link), link).toMatchObject(dealt);
  }
});
