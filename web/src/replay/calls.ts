// The worker's calls on files and replays.

import { isLarge } from "../board/fit";
import type { Size } from "../board/types";
import { EngineError } from "../engine/module";
import { Study, study } from "../engine/study";
import type { Bytes, Imported, ImportedFile, Metrics, Review, TimeSpent } from "../engine/types";
import { checkSize } from "./packing";
import { Timeline } from "./timeline";

/** The history's own worker, so that it never holds up a hint or a deal. */
export const historyWorker = new Study();

export async function importFile(file: File, worker: Study = study): Promise<ImportedFile> {
  checkSize(file.size);
  return worker.call("import_file", { name: file.name, file: new Uint8Array(await file.arrayBuffer()) });
}

export function gameIn({ game }: ImportedFile): Imported {
  if (!game) throw new EngineError("not-a-game", "This holds a position, not a game.");
  return game;
}

/** The header and the metrics of a `.sapper` file. */
export async function inspect(replay: Bytes, worker: Study): Promise<Imported> {
  return gameIn(await worker.call("import_file", { name: "game.sapper", file: replay }));
}

export async function measure(replay: Bytes, signal: AbortSignal): Promise<Metrics> {
  return study.call("measure", { replay }, { signal });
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
  return worker.call("review", { replay, grade: false }, { signal, onProgress });
}

/** Grading a game takes up to a few seconds, which nothing else should wait for. */
const grader = new Study();

/** As `judge`, with the chances of winning and what each guess cost. */
export const grade = (replay: Bytes, signal: AbortSignal): Promise<Review> =>
  grader.call("review", { replay }, { signal });

export async function trace(replay: Bytes, signal: AbortSignal): Promise<Timeline> {
  return new Timeline(await study.call("timeline", { replay }, { signal }));
}

/** A game on the same board, as a `.sapper` file. */
export async function fewestClicks(replay: Bytes, signal: AbortSignal): Promise<Bytes> {
  return slowReviews.call("fewest_clicks", { replay }, { signal });
}

export async function timeSpent(replay: Bytes, signal: AbortSignal): Promise<TimeSpent> {
  return slowReviews.call("time_spent", { replay }, { signal });
}

export const exportFormats = ["sapper", "evf", "rawvf", "mbf", "mine"] as const;
export type ExportFormat = (typeof exportFormats)[number];

export async function exportFile(
  replay: Bytes,
  request: { format: ExportFormat; player: string; trail?: boolean },
): Promise<Bytes> {
  return study.call("export_file", { ...request, replay });
}
