import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  base: "./",
  plugins: [precompress()],
  build: {
    outDir,
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  worker: { format: "es" },
  server: { fs: { allow: [".."] } },
});
