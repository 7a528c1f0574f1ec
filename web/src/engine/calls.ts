// The worker's calls. Their requests and answers are declared in src/api/study.

import type { StudyCalls } from "./generated/api";
import { type CallOptions, type Study, study } from "./study";

export const studyCall =
  <Name extends keyof StudyCalls>(name: Name) =>
  (request: StudyCalls[Name]["request"], options?: CallOptions, worker: Study = study) =>
    worker.call(name, request, options);

export const askAnalyze = studyCall("analyze");
export const askExportFile = studyCall("export_file");
export const askFewestClicks = studyCall("fewest_clicks");
export const askGenerate = studyCall("generate");
export const askHint = studyCall("hint");
export const askImportFile = studyCall("import_file");
export const askMeasure = studyCall("measure");
export const askMove = studyCall("move");
export const askReadPosition = studyCall("read_position");
export const askReview = studyCall("review");
export const askTimeSpent = studyCall("time_spent");
export const askSeenBbbv = studyCall("seen_bbbv");
export const askTimeline = studyCall("timeline");
export const askUncounted = studyCall("uncounted");
export const askWritePosition = studyCall("write_position");
