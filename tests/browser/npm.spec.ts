import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { installNpmPackage } from "../support/packages";
import { expect, test } from "./support";

const main = `import { load } from "sapper-minesweeper";
  document.title = (await load()).analyze({ mines: 1, rows: ["1.", ".."] }).probabilities[1].toFixed(3);`;
const imports = { "sapper-minesweeper": "./node_modules/sapper-minesweeper/packaging/npm/index.js" };

test("the npm package runs in a browser, with a bundler and without", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  installNpmPackage(outputDir);
  const script = '<script type="module" src="./main.js"></script>';
  writeFileSync(join(outputDir, "main.js"), main);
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
    await expect(page).toHaveTitle("0.333");
  }
});
