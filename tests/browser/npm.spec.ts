import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { installNpmPackage } from "../support/packages";
import { root } from "../support/program";
import { expect, test } from "./support";

const main = `import { load } from "sapper-minesweeper";
  document.title = (await load()).analyze({ mines: 1, rows: ["1.", ".."] }).probabilities[1].toFixed(3);`;
const imports = { "sapper-minesweeper": "./node_modules/sapper-minesweeper/packaging/npm/index.js" };

const scanning = `const picture = await createImageBitmap(await (await fetch("/screenshot.png")).blob());
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  document.title += " " + (await (await load()).scan(pen.getImageData(0, 0, picture.width, picture.height))).rows[0];`;

test("the npm package runs in a browser, with a bundler and without", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  installNpmPackage(outputDir);
  const script = '<script type="module" src="./main.js"></script>';
  writeFileSync(join(outputDir, "main.js"), main + scanning);
  copyFileSync(join(root, "tests/fixtures/screenshot-beginner.png"), join(outputDir, "screenshot.png"));
  writeFileSync(join(outputDir, "index.html"), script);
  writeFileSync(
    join(outputDir, "plain.html"),
    `<script type="importmap">${JSON.stringify({ imports })}</script>${script}`,
  );
  await build({ root: outputDir, base: "./", configFile: false, logLevel: "error" });

  await page.route("**", (route) =>
    route.fulfill({ path: join(outputDir, new URL(route.request().url()).pathname) }),
  );
  for (const path of ["/plain.html", "/dist/index.html"]) {
    await page.goto(path);
    await expect(page).toHaveTitle("0.333 002.3.100");
  }
});
