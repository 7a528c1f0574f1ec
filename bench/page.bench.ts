// The page in headless Chromium, whose clock has steps of 0.1 ms.

import { deflateSync, gzipSync } from "node:zlib";
import { useMenu } from "../tests/browser/controls";
import { strongGame } from "../tests/browser/guesses";
import { pastePicture } from "../tests/browser/screenshots";
import {
  chooseFiles,
  clickCell,
  expect,
  expectPhase,
  openGame,
  test,
  useSettings,
} from "../tests/browser/support";
import { winningReplay } from "../tests/support/client";
import { expertGame } from "../tests/support/replays";
import { gameLine, headingLine } from "../web/src/history/backup-file";
import { report } from "./figures";
import { outermost, startTrace, threadMs, threadTimes } from "./trace";

/** From the next `event` until `selector` matches something new. `act` causes the event. */
async function timeUntil(
  page,
  event: string,
  selector: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(
    ([type, wanted]) => {
      window.timed = new Promise((resolve) => {
        const watch = ({ timeStamp }) => {
          const observer = new MutationObserver(() => {
            if (!document.querySelector(wanted)) return;
            observer.disconnect();
            resolve(performance.now() - timeStamp);
          });
          observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        };
        addEventListener(type, watch, { capture: true, once: true });
      });
    },
    [event, selector],
  );
  await act();
  return page.evaluate(() => window.timed);
}

/** Collects the time that all the listeners of each such event take, with the microtasks that they start. */
const timeListeners = (page, types: string[]) =>
  page.evaluate((names) => {
    window.spent = [];
    let start = 0;
    for (const name of names) {
      addEventListener(
        name,
        () => {
          start = performance.now();
        },
        true,
      );
      addEventListener(name, () => window.spent.push(performance.now() - start));
    }
  }, types);

async function restart(page) {
  await page.keyboard.press("F2");
  await expectPhase(page, "ready");
}

/** A cell is labelled as it is drawn. The counters and the game's phase follow only after that frame. */
const begun = ".game [role=gridcell]:not([aria-label=covered])";

test("what a first click loads", async ({ page }) => {
  const sizes = [];
  page.on("response", (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
  await page.goto("./", { waitUntil: "networkidle" });
  console.log(`${(await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000} kB gzipped`);
});

for (const effects of [true, false]) {
  test(`from input to a drawn Expert board, effects ${effects ? "on" : "off"}`, async ({ page }) => {
    await useSettings(page, { start: "opening", animation: effects, sound: effects });
    const board = await openGame(page, {
      board: "30x16/99",
      query: "&start=opening",
      rules: { start: "opening" },
    });
    await page.waitForLoadState("networkidle");
    await timeListeners(page, ["mousedown", "mouseup"]);
    await page.evaluate(() => {
      window.frameCosts = new Map();
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) =>
        request((now) => {
          const start = performance.now();
          callback(now);
          window.frameCosts.set(now, (window.frameCosts.get(now) ?? 0) + performance.now() - start);
        });
    });
    const box = await page.locator(".well").boundingBox();
    const click = ([col, row], button = "left") =>
      page.mouse.click(box.x + ((col + 0.5) * box.width) / 30, box.y + ((row + 0.5) * box.height) / 16, {
        button,
      });
    const endTrace = await startTrace(page);
    // The second win has no flags to place, so it is a personal best.
    for (const [flags, wins] of [
      [40, true],
      [0, true],
      [10, false],
    ]) {
      await click(board.first);
      await page.waitForTimeout(400);
      for (const cell of board.mines.slice(0, flags)) await click(cell, "right");
      for (const cell of wins ? board.solution.slice(1) : board.mines.slice(-1)) await click(cell);
      await expectPhase(page, wins ? "won" : "lost");
      await page.waitForTimeout(2800);
      await restart(page);
    }
    const traceEvents = await endTrace();
    report("script a press or release", await page.evaluate(() => window.spent));
    report(
      "the same, by the thread's own clock",
      threadTimes(
        traceEvents,
        ({ name, args }) => name === "EventDispatch" && /^mouse(down|up)$/.test(args.data.type),
      ),
    );
    report("script a frame", await page.evaluate(() => [...window.frameCosts.values()]));
    report(
      "a frame's callback, by the thread's own clock",
      threadTimes(traceEvents, ({ name }) => name === "FireAnimationFrame"),
    );
  });
}

test("a hint on Expert", async ({ page }) => {
  const board = await openGame(page, { board: "30x16/99" });
  const times = [];
  for (const cell of board.solution.slice(0, -1)) {
    await clickCell(page, board, cell);
    await page.waitForTimeout(times.length === 0 ? 1000 : 20);
    times.push(await timeUntil(page, "keydown", ".study-verdict", () => page.keyboard.press("h")));
    await page.locator(".sheet-close button").click();
  }
  report("key to hint", times);
});

test("the first figure of the chance to win", async ({ page }) => {
  const times = [];
  for (let seed = 0; times.length < 20; seed++) {
    await page.goto(`./?board=30x16/99&seed=${seed}&first=0,0`);
    await expectPhase(page, "ready");
    await clickCell(page, { rows: Array(16).fill(".".repeat(30)) }, [0, 0]);
    await page.waitForTimeout(700);
    const answered = ".guess-chance, .study-verdict.safe";
    const time = await timeUntil(page, "keydown", answered, () => page.keyboard.press("h"));
    if (await page.locator(".guess-chance").isVisible()) times.push(time);
  }
  report("key to the chance of winning, the first after a load", times);
});

test("the grades of a game", async ({ page }) => {
  const times = [];
  for (let seed = 0; times.length < 15; seed++) {
    const { replay } = await strongGame(seed);
    await page.goto("./healthz");
    await page.goto("./", { waitUntil: "networkidle" });
    const start = performance.now();
    await chooseFiles(page, [{ name: "game.sapper", buffer: replay }]);
    await page.locator(".viewer-details dd").first().waitFor();
    if (!(await page.locator(".viewer-chances").isVisible())) continue;
    await page.locator(".viewer-chances .viewer-tally").waitFor();
    times.push(performance.now() - start);
  }
  report("choosing a file to its graded guesses, the first after a load", times);
});

for (const grade of ["", "basic", "pair", "chain", "count"]) {
  test(`a no-guess Expert board, grade ${grade || "any"}`, async ({ page }) => {
    await page.goto(`./?level=expert&no-guess=1${grade && `&grade=${grade}`}`, { waitUntil: "networkidle" });
    const times = [];
    for (let games = 0; games < (grade ? 100 : 300); games++) {
      times.push(await timeUntil(page, "mouseup", begun, () => clickCell(page, { rows: ["."] }, [0, 0])));
      await restart(page);
    }
    report("click to open board", times);
  });
}

test("a click under a guess rule", async ({ page }) => {
  await page.goto("./?level=expert&guesses=forgiving", { waitUntil: "networkidle" });
  const box = await page.locator(".well").boundingBox();
  await timeListeners(page, ["mouseup"]);
  // Clicks all over the board make many guesses, and the ragged frontiers that cost the solver most.
  for (let clicks = 1; clicks <= 3000; clicks++) {
    await page.mouse.click(
      box.x + box.width * ((clicks * 0.7549) % 1),
      box.y + box.height * ((clicks * 0.5698) % 1),
    );
    if (await page.locator(".result").isVisible()) await restart(page);
  }
  report("script a click", await page.evaluate(() => window.spent));
});

test("a pasted full-HD screenshot of Expert", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await useSettings(page, { animation: false });
  const board = await openGame(page, { board: "30x16/99" });
  for (const cell of board.solution.slice(0, 90)) await clickCell(page, board, cell);
  const screenshot = await page.screenshot();
  const paste = () =>
    timeUntil(page, "paste", ".analysis:has(.analysis-corrector) [aria-busy=false] .study-verdict", () =>
      pastePicture(page, screenshot),
    );
  const [first, later] = [[], []];
  for (let visits = 0; visits < 10; visits++) {
    await page.goto("./healthz");
    await page.goto("./", { waitUntil: "networkidle" });
    first.push(await paste());
    await page.goBack();
    await expectPhase(page, "playing");
    later.push(await paste());
  }
  report("paste to answer, the first after a load", first);
  report("paste to answer, later", later);
});

test("the first review after a load", async ({ browser, baseURL }) => {
  const times = [];
  for (let seed = 0; seed < 9; seed++) {
    const buffer = await expertGame(seed);
    const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
    await page.goto("./", { waitUntil: "networkidle" });
    const dataTransfer = await page.evaluateHandle((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "game.sapper"));
      return dropped;
    }, Buffer.from(buffer).toString());
    const endTrace = await startTrace(page, ["devtools.timeline", "toplevel"]);
    await timeUntil(page, "drop", ".viewer-details dd", () =>
      dataTransfer.evaluate((files) =>
        document.body.dispatchEvent(
          new DragEvent("drop", { dataTransfer: files, bubbles: true, cancelable: true }),
        ),
      ),
    );
    times.push(threadMs(outermost(await endTrace(), ({ name }) => name === "ThreadControllerImpl::RunTask")));
    await page.close();
  }
  report("a dropped file to its review, by the main thread's own clock", times);
});

test("review and seeking", async ({ page }) => {
  await page.goto("./");
  const times = [];
  for (let seed = 0; seed < 20; seed++) {
    const files = [{ name: "game.sapper", buffer: await expertGame(seed) }];
    await page.goto("./#/history");
    const chooser = page.waitForEvent("filechooser");
    await useMenu(page, "Open a replay, board or screenshot");
    await page.evaluate(() => {
      window.timed = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (document.querySelector(".viewer-details dd")) resolve(performance.now() - window.picked);
        });
        observer.observe(document.body, { subtree: true, childList: true });
      });
      const { arrayBuffer } = Blob.prototype;
      File.prototype.arrayBuffer = function () {
        window.picked = performance.now();
        return arrayBuffer.call(this);
      };
    });
    await (await chooser).setFiles(
      files.map((file) => ({ ...file, mimeType: "", buffer: Buffer.from(file.buffer) })),
    );
    times.push(await page.evaluate(() => window.timed));
  }
  report("file to review on screen, the first from a cold start", times);
  await timeListeners(page, ["input"]);
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  for (let seeks = 0; seeks < 200; seeks++)
    await page.mouse.click(x + width * ((seeks * 0.618) % 1), y + height / 2);
  report("script a seek", await page.evaluate(() => window.spent));
});

test("a history of 20,000 games", async ({ page }) => {
  const lines = [];
  for (let n = 0; n < 20_000; n++) {
    const replay = Buffer.from(
      JSON.stringify(winningReplay(["..*.."], [0, 0], 2000 + ((n * 7919) % 20_000))),
    );
    const identity = { id: `game-${n}`, playedAtMs: 1.7e12 + n * 60_000, imported: false, mode: "classic" };
    lines.push(gameLine(identity, deflateSync(replay)));
  }
  await page.goto("./");
  await chooseFiles(page, [
    { name: "all.sapper-history", buffer: headingLine(lines.length) + lines.join("") },
  ]);
  await expect(page.getByText("Added: 20,000.")).toBeVisible({ timeout: 150_000 });
  const times = [];
  for (let visits = 0; visits < 10; visits++) {
    await page.goto("./healthz");
    await page.goto("./", { waitUntil: "networkidle" });
    const open = () => page.getByRole("link", { name: "History" }).click();
    times.push(await timeUntil(page, "click", ".history-games tbody tr", open));
  }
  report("click to records and list, after a fresh load", times);
});

for (const level of ["huge-100", "huge-10000"]) {
  test(`${level}: the first click, then panning and zooming`, async ({ page }) => {
    await page.addInitScript(() => {
      window.frameCosts = [];
      let uploaded = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) =>
        request((now) => {
          const start = performance.now();
          uploaded = 0;
          callback(now);
          window.frameCosts.push([performance.now() - start, uploaded]);
        });
      const { texSubImage2D } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.texSubImage2D = function (...rest) {
        const [, , , , width, height, format] = rest;
        uploaded +=
          rest.length > 7
            ? width * height * (format === this.RGBA ? 4 : 1)
            : 4 * rest.at(-1).width * rest.at(-1).height;
        return texSubImage2D.apply(this, rest);
      };
    });
    await page.goto(`./?level=${level}&start=opening`, { waitUntil: "networkidle" });
    const clicks = [];
    for (let games = 0; games < 5; games++) {
      await restart(page);
      await page.waitForTimeout(1000);
      clicks.push(await timeUntil(page, "mouseup", begun, () => clickCell(page, { rows: ["."] }, [0, 0])));
    }
    report("click to open board", clicks);
    await page.waitForTimeout(3000);
    await page.evaluate(() => {
      window.frameCosts = [];
    });
    const endTrace = await startTrace(page);
    for (const zoom of [-1, 1, -1, 1]) {
      for (let step = 0; step < 40; step++) {
        await page.keyboard.down("Control");
        await page.mouse.wheel(0, -12 * zoom);
        await page.keyboard.up("Control");
        await page.mouse.wheel(40 * zoom, 25 * Math.sin(step / 5));
      }
    }
    // With two cores, software WebGL often takes the processor away in the middle of a frame's script.
    const traceEvents = await endTrace();
    report(
      "script a frame, by the thread's own clock",
      threadTimes(traceEvents, ({ name }) => name === "FireAnimationFrame"),
    );
    const costs = await page.evaluate(() => window.frameCosts);
    report(
      "script a frame",
      costs.map(([spentMs]) => spentMs),
    );
    report(
      "upload a frame",
      costs.map(([, bytes]) => bytes / 1000),
      "kB",
    );
  });
}
