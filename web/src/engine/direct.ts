// The page's side of src/wasm/play/direct_calls.hpp.

import { type DirectCalls, directCalls, type PlayCalls, type Rect } from "./generated/api";
import type { Module } from "./module";

export type PlayModule = Module<PlayCalls>;

export function direct<Name extends keyof DirectCalls>(
  module: PlayModule,
  name: Name,
  ...numbers: DirectCalls[Name]["parameters"]
): DirectCalls[Name]["answer"] {
  const [index, ...fields] = directCalls[name];
  const result = module.exports.direct(index, ...numbers);
  if (fields.length === 0) return result;
  const values = new Float64Array(module.memory, result, fields.length);
  return Object.fromEntries(fields.map((field, at) => [field, values[at]])) as DirectCalls[Name]["answer"];
}

export const unlessEmpty = (rect: Rect): Rect | null =>
  rect.right > rect.left && rect.bottom > rect.top ? rect : null;
