// Replays as the history, its backup and links hold them: deflated, with a checksum.

import { EngineError } from "../engine/module";
import type { Bytes } from "../engine/types";

/** The engine's own limit on a `.sapper` file. */
export const maxFileMebibytes = 128;

export function checkSize(bytes: number): void {
  if (bytes <= maxFileMebibytes << 20) return;
  const max = maxFileMebibytes;
  throw new EngineError("file-too-large", `A file may be at most ${max} MiB.`, { max });
}

function streamOf(bytes: Bytes): ReadableStream<Bytes> {
  return new ReadableStream({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
}

async function collect(stream: ReadableStream<Bytes>): Promise<Bytes> {
  const reader = stream.getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    checkSize(size);
    chunks.push(next.value);
  }
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

export function pack(replay: Bytes): Promise<Bytes> {
  return collect(streamOf(replay).pipeThrough(new CompressionStream("deflate")));
}

export function unpack(packed: Bytes): Promise<Bytes> {
  return collect(streamOf(packed).pipeThrough(new DecompressionStream("deflate")));
}
