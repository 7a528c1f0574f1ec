// What a language costs the first click.

import { gzipSync } from "node:zlib";
import { languages } from "../../web/src/storage/languages";
import { wordsOf } from "../support/words";
import { expect, expectPhase, test } from "./support";

test("the first click loads at most 160 kB in every language", async ({ browser, baseURL }) => {
  for (const locale of languages) {
    const page = await browser.newPage({ baseURL, locale, serviceWorkers: "block" });
    const bodies = [];
    page.on("response", (response) => response.ok() && bodies.push(response.body()));
    await page.goto("./", { waitUntil: "networkidle" });
    await expectPhase(page, "ready");
    await expect(page).toHaveTitle(wordsOf(locale, "app").title);
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes, locale).toBeGreaterThan(50_000);
    expect(bytes, locale).toBeLessThanOrEqual(160_000);
    await page.close();
  }
});
