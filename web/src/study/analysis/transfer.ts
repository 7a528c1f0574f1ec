// Positions to and from text. The engine does the reading and the writing.

import { askReadPosition, askWritePosition } from "../../engine/calls";
import { EngineError } from "../../engine/module";
import type { Position } from "../../engine/types";

/** Several times the largest position, with a space after each cell. */
const maxMegabytes = 1;

export async function readPosition(source: Blob, mines?: number): Promise<Position> {
  if (source.size > maxMegabytes << 20) {
    throw new EngineError("file-too-large", `A position may take up to ${maxMegabytes} MiB.`, {
      max: maxMegabytes,
    });
  }
  const text = new Uint8Array(await source.arrayBuffer());
  return askReadPosition({ text, mines });
}

/** A `.mine` file. */
export async function writePosition(position: Position): Promise<Uint8Array<ArrayBuffer>> {
  return askWritePosition(position);
}
