// The worker's calls on files and replays.

import { isLarge } from "../board/fit";
import type { Size } from "../board/types";
import type { Answer } from "../engine/module";
import type { Bytes, Imported, Metrics, Review } from "../engine/replay-types";
import { Study, study } from "../engine/study";
import { checkSize } from "./packing";
import { Timeline } from "./timeline";

/** The history's own worker, so that it never holds up a hint or a deal. */
export const historyWorker = new Study();

export async function importFile(file: File, worker: Study = study): Promise<Answer<Imported>> {
  checkSize(file.size);
  return worker.call("import_file", { name: file.name }, { bytes: new Uint8Array(await file.arrayBuffer()) });
}

/** The header and the metrics of a `.sapper` file. */
export async function inspect(replay: Bytes, worker: Study): Promise<Imported> {
  return (await worker.call<Imported>("import_file", { name: "game.sapper" }, { bytes: replay })).value;
}

export async function measure(replay: Bytes, signal: AbortSignal): Promise<Metrics> {
  return (await study.call<Metrics>("measure", {}, { bytes: replay, signal })).value;
}

/** The review of a large board may take long, and must not hold up the odds and proofs. */
const slowReviews = new Study();

export async function judge(
  replay: Bytes,
  board: Size,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Review> {
  const worker = isLarge(board) ? slowReviews : study;
  return (await worker.call<Review>("review", {}, { bytes: replay, signal, onProgress })).value;
}

export async function trace(replay: Bytes, signal: AbortSignal): Promise<Timeline> {
  const { bytes } = await study.call("timeline", {}, { bytes: replay, signal });
  return new Timeline(new Float64Array(bytes.buffer));
}

export const exportFormats = ["sapper", "evf", "rawvf", "mbf", "mine"] as const;
export type ExportFormat = (typeof exportFormats)[number];

export async function exportFile(
  replay: Bytes,
  request: { format: ExportFormat; player: string; trail?: boolean },
): Promise<Bytes> {
  return (await study.call("export_file", request, { bytes: replay })).bytes;
}
