// The page on a plain file server, under a path, as it is installed and updated.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type PreviewServer, preview } from "vite";
import { root } from "../support/program";
import { freePort } from "../support/server";
import { wordsOf } from "../support/words";
import { stored } from "./stored";
import {
  button,
  clickCell,
  expect,
  expectPhase,
  knownBoard,
  loseGame,
  test,
  useSeed,
  winGame,
} from "./support";

const site = join(process.env.SAPPER_TEST_DATA, "static-site");
let host: PreviewServer;
let url = "";
/** The host answers for the page itself only once this has resolved. */
let pageIsServed = Promise.resolve();

test.beforeEach(async () => {
  rmSync(site, { recursive: true, force: true });
  cpSync(join(root, "build/web"), join(site, "games/my sapper"), { recursive: true });
  const address = { host: "127.0.0.1", port: await freePort() };
  host = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: site },
    preview: address,
    plugins: [
      {
        name: "slow-page",
        configurePreviewServer: ({ middlewares }) =>
          void middlewares.use(async (request, _, next) => {
            if (request.url.includes("index.html")) await pageIsServed;
            next();
          }),
      },
    ],
  });
  url = `${host.resolvedUrls.local[0]}games/my%20sapper/`;
});
test.afterEach(() => host.close());

test("the game is whole without a leaderboard, and a first click needs at most 200 kB", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => response.ok() && bodies.push(response.body()));
  await useSeed(page, 7);
  await page.goto(url);
  await expectPhase(page, "ready");
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(200_000);
  await page.route("**", (route) => route.abort());
  await winGame(page, await knownBoard("9x9/10", 7));
});

test("the leaderboard says that there is none", async ({ page }) => {
  await page.goto(`${url}#/leaderboard`);
  await expect(page.getByText("There is no leaderboard here")).toBeVisible();
});

test("History says that there is no sync, and offers the backup", async ({ page }) => {
  await page.goto(`${url}#/history`);
  await expect(page.getByText("This site has no sync")).toBeVisible();
  await button(page, "Backup").click();
  await expect(button(page, "Save a backup")).toBeVisible();
});

test("rooms say that they need a server", async ({ page }) => {
  await page.goto(`${url}#/rooms?code=ABCD1234`);
  await expect(page.getByRole("alert")).toContainText(/need a .*server/);
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  async function install(page) {
    await useSeed(page, 7);
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    return knownBoard("9x9/10", 7);
  }

  async function publishNewer(page) {
    const edit = (name, from, to) => {
      const path = join(site, "games/my sapper", name);
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    };
    edit("index.html", "<body>", '<body id="newer">');
    edit("sw.js", /(url:"index.html",revision:")/, "$1newer");
    edit("words-worker.js", /wordsVersion = "\w+"/, 'wordsVersion = "newer"');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  }

  const isWaiting = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

  /** Such as "newer ko.first". */
  const keptWords = (page) =>
    page.evaluate(async () => {
      const kept = [];
      for (const name of await caches.keys()) {
        for (const { url } of await (await caches.open(name)).keys()) {
          const words = /\/words\.([\w-]+\.\w+)-/.exec(url)?.[1];
          if (words) kept.push(name.endsWith("newer") ? `newer ${words}` : words);
        }
      }
      return kept.sort();
    });

  test.describe("in Portugal", () => {
    test.use({ locale: "pt-PT" });

    test("only the chosen language is kept, and all of it works offline after an update", async ({
      page,
      context,
    }) => {
      const expectKept = (...words) =>
        expect
          .poll(() => keptWords(page))
          .toEqual(words.flatMap((each) => [`${each}.first`, `${each}.rest`]));
      await install(page);
      await expectKept("pt-BR");

      // The language changes while the newer version is still installing.
      let servePage: () => void;
      pageIsServed = new Promise((resolve) => {
        servePage = resolve;
      });
      try {
        await publishNewer(page);
        await expectKept("newer pt-BR", "pt-BR");
        await page.getByRole("button", { name: wordsOf("pt-BR", "app").settings }).click();
        await page.getByLabel(wordsOf("pt-BR", "settings").language, { exact: true }).selectOption("ko");
        await expect.poll(() => keptWords(page)).not.toContain("pt-BR.rest");
        await page.keyboard.press("Escape");
      } finally {
        servePage();
      }
      await expectKept("ko", "newer ko");

      rmSync(site, { recursive: true });
      await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
      await button(page, wordsOf("ko", "app").update).click();
      await expect(page.locator("#newer")).toHaveCount(1);
      await expectKept("newer ko");
      await page.goto(`${url}#/learn`);
      await expect(
        page.getByText(wordsOf("ko", "learn").chapters.patterns, { exact: true }).first(),
      ).toBeVisible();
    });
  });

  test("it can be installed, and works with its host gone", async ({ page, context }) => {
    const board = await install(page);
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    rmSync(site, { recursive: true });
    await page.goto(`${url}?board=9x9/10`);
    await expectPhase(page, "ready");
    await loseGame(page, board);
    await button(page, "Review").click();
    await expect(page.getByRole("region", { name: "Review" })).toContainText("Survival");
  });

  test("an update waits for the game to end, and for other tabs", async ({ page, context }) => {
    const board = await install(page);
    await clickCell(page, board, board.first);
    await publishNewer(page);
    await expect.poll(() => isWaiting(page)).toBe(true);
    await expect(button(page, "Update")).toBeHidden();
    await winGame(page, board);
    // A real browser hides this tab when another opens, which saves it at once.
    await expect.poll(() => stored(page, "sapper-saves", "places")).toMatchObject([{ unfinished: false }]);

    const other = await context.newPage();
    await other.goto(url);
    await expect(button(other, "Update")).toBeVisible();
    await expect(other.locator("#newer")).toHaveCount(0);
    await button(page, "Update").click();
    await expect(page.getByText("Close Sapper's other tabs")).toBeVisible();
    await other.close();
    await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
    await button(page, "Update").click();
    await expect(page.locator("#newer")).toHaveCount(1);
    await expectPhase(page, "won");
  });
});
