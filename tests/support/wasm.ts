import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Module } from "../../web/src/engine/module";
import { root } from "./program";

export function compiled(name: "play" | "study" | "bench") {
  return new WebAssembly.Module(readFileSync(resolve(root, `build/wasm/${name}.wasm`)));
}

/** The worker's module, called directly. */
export function studyModule() {
  return Module.create(compiled("study"));
}

/** The request and the bytes of a call that takes a position. */
export function positionArguments({ mines, rows }: { mines: number; rows: string[] }): [object, Uint8Array] {
  const tiles = Uint8Array.from(rows.join(""), (letter) => "012345678.F".indexOf(letter));
  return [{ width: rows[0].length, height: rows.length, mines }, tiles];
}
