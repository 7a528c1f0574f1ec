import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Module } from "../../web/src/engine/module";
import { root } from "./program";

export function compiled(name: "play" | "umpire" | "study" | "bench") {
  return new WebAssembly.Module(readFileSync(resolve(root, `build/wasm/${name}.wasm`)));
}

/** The worker's module, called directly. */
export function studyModule() {
  return Module.create(compiled("study"));
}

/** As a call takes it. */
export function positionOf({ mines, rows }: { mines: number; rows: string[] }) {
  const tiles = Uint8Array.from(rows.join(""), (letter) => "012345678.F".indexOf(letter));
  return { width: rows[0].length, height: rows.length, mines, tiles };
}
