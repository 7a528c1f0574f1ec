// The worker's calls on files and replays.

import { isLarge } from "../board/fit";
import type { Size } from "../board/types";
import {
  askExportFile,
  askFewestClicks,
  askImportFile,
  askMeasure,
  askReview,
  askTimeline,
  askTimeSpent,
} from "../engine/calls";
import { EngineError } from "../engine/module";
import type { Bytes, Imported, Metrics, Review } from "../engine/replay-types";
import { Study, study } from "../engine/study";
import type { ImportedFile, TimeSpent } from "../engine/types";
import { checkSize } from "./packing";
import { Timeline } from "./timeline";

/** The history's own worker, so that it never holds up a hint or a deal. */
export const historyWorker = new Study();

export async function importFile(file: File, worker: Study = study): Promise<ImportedFile> {
  checkSize(file.size);
  return askImportFile({ name: file.name, file: new Uint8Array(await file.arrayBuffer()) }, {}, worker);
}

export function gameIn({ game }: ImportedFile): Imported {
  if (!game) throw new EngineError("not-a-game", "This holds a position, not a game.");
  return game;
}

/** The header and the metrics of a `.sapper` file. */
export async function inspect(replay: Bytes, worker: Study): Promise<Imported> {
  return gameIn(await askImportFile({ name: "game.sapper", file: replay }, {}, worker));
}

export async function measure(replay: Bytes, signal: AbortSignal): Promise<Metrics> {
  return askMeasure({ replay }, { signal });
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
  return askReview({ replay }, { signal, onProgress }, worker);
}

export async function trace(replay: Bytes, signal: AbortSignal): Promise<Timeline> {
  return new Timeline(await askTimeline({ replay }, { signal }));
}

/** A game on the same board, as a `.sapper` file. */
export async function fewestClicks(replay: Bytes, signal: AbortSignal): Promise<Bytes> {
  return askFewestClicks({ replay }, { signal }, slowReviews);
}

export async function timeSpent(replay: Bytes, signal: AbortSignal): Promise<TimeSpent> {
  return askTimeSpent({ replay }, { signal }, slowReviews);
}

export const exportFormats = ["sapper", "evf", "rawvf", "mbf", "mine"] as const;
export type ExportFormat = (typeof exportFormats)[number];

export async function exportFile(
  replay: Bytes,
  request: { format: ExportFormat; player: string; trail?: boolean },
): Promise<Bytes> {
  return askExportFile({ ...request, replay });
}
