import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { compileWords } from "../scripts/words.mjs";
import oldestBrowsers from "./oldest-browsers.json" with { type: "json" };
import { shareTarget, takeSharedPicture } from "./share-target.ts";

const outDir = fileURLToPath(new URL("../build/web", import.meta.url));

/** Leaves NAME.gz beside each compressible file, for servers that send files as they find them. */
function precompress(): Plugin {
  const handler = (): void => {
    for (const name of readdirSync(outDir, { recursive: true, encoding: "utf8" })) {
      if (!/\.(html|js|css|wasm|svg|json|webmanifest)$/.test(name)) continue;
      const path = join(outDir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  };
  // Last of all, so that the service worker has been written.
  return { name: "precompress", apply: "build", closeBundle: { order: "post", sequential: true, handler } };
}

/** Compiles the catalogues, in development again when one changes, and tells the service worker of their files. */
const catalogues: Plugin = {
  name: "catalogues",
  configResolved: () => compileWords(),
  watchChange(path) {
    if (path.includes("/web/words/")) compileWords();
  },
  generateBundle(_, bundle) {
    const files: Record<string, string[]> = {};
    for (const name of Object.keys(bundle)) {
      const language = /^assets\/words\.([\w-]+)\.\w+-[\w-]+\.js$/.exec(name)?.[1];
      if (language) files[language] = [...(files[language] ?? []), name];
    }
    const table = JSON.stringify(files);
    const version = createHash("sha256").update(table).digest("hex").slice(0, 12);
    const code = readFileSync(new URL("words-worker.js", import.meta.url), "utf8");
    const source = `{\nconst wordFiles = ${table};\nconst wordsVersion = "${version}";\n${code}}\n`;
    this.emitFile({ type: "asset", fileName: "words-worker.js", source });
  },
};

/** On being imported, uPlot gives `Intl` the browser's language, and throws if that is no locale, as "C" is not. */
const plotsInAnyLocale: Plugin = {
  name: "plots-in-any-locale",
  transform: {
    filter: { id: /uPlot\.esm\.js$/ },
    handler: (code) => code.replace("nav.language", "undefined"),
  },
};

/** Or the engine would be asked for only once the script has arrived and run. */
const engineAtOnce: Plugin = {
  name: "engine-at-once",
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((name) => /\/play-[\w-]+\.wasm$/.test(name))
      .map((name) => ({
        tag: "link",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${name}` },
        injectTo: "head",
      })),
};

/** Chromium then compiles the first script on another thread as it arrives, and not each function at its first call. */
const compiledAtOnce: Plugin = {
  name: "compiled-at-once",
  generateBundle: {
    // The comment counts only before any code, and Vite puts some in front of a banner.
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** web/src/app/offline.ts registers the service worker, and decides when a new one takes over. */
const installable = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Sapper",
    short_name: "Sapper",
    description: "Minesweeper with no-guess boards, hints that explain themselves, replays and huge boards.",
    background_color: "#f2f4f8",
    theme_color: "#f2f4f8",
    share_target: shareTarget,
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable any" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm,svg,png}"],
    globIgnores: ["assets/words.*.*.js", "words-worker.js"],
    importScripts: ["words-worker.js"],
    // A link to a board is the page with a query. No other address stands for it.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    runtimeCaching: [takeSharedPicture],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  base: "./",
  plugins: [catalogues, plotsInAnyLocale, engineAtOnce, compiledAtOnce, installable, precompress()],
  build: {
    outDir,
    emptyOutDir: true,
    // Newer syntax is rewritten for these. What cannot be, tests/project/browsers.test.ts refuses.
    target: Object.entries(oldestBrowsers).map(([browser, version]) => `${browser}${version}`),
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  worker: { format: "es" },
  server: { fs: { allow: [".."] } },
});
