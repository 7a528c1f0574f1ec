import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Fails a test whose page throws. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on("weberror", (thrown) => errors.push(String(thrown.error().stack)));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** Settings for the first visit; call it before the page is opened. */
export async function useSettings(page: Page, settings: object) {
  await page.addInitScript(
    (text) => {
      if (!localStorage.getItem("sapper.settings")) localStorage.setItem("sapper.settings", text);
    },
    JSON.stringify({ version: 1, ...settings }),
  );
}
