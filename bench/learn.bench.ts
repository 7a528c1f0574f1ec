// From a press of N until the next puzzle is drawn. The answer is shown first, and no time is spent on thinking.

import { expectState } from "../tests/browser/learning";
import { test } from "../tests/browser/support";
import { report } from "./figures";

test("the next puzzle", async ({ page }) => {
  for (const difficulty of [1, 2, 3, 4, 5]) {
    await page.goto(`./#/learn?view=puzzles&difficulty=${difficulty}`);
    await expectState(page, "asking");
    const times = await page.evaluate(async () => {
      const lab = document.querySelector<HTMLElement>(".lab");
      const until = (holds) =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
          observer.observe(lab, { subtree: true, childList: true, attributes: true });
        });
      const found = [];
      while (found.length < 200) {
        lab.querySelectorAll<HTMLElement>(".lab-actions button")[1].click();
        await until(() => lab.querySelector(".proof"));
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "n" }));
        await until(() => lab.dataset.state === "asking");
        found.push(performance.now() - start);
      }
      return found;
    });
    report(`difficulty ${difficulty}`, times);
  }
});
