// The parts of the page that a first click does not need, and that are loaded later.

import { lazy, loaded } from "../ui/lazy";

export const StudyPanel = lazy(() => import("../study/panel"));

export const screens = {
  analysis: lazy(() => import("../study/screen")),
  review: lazy(() => import("../viewer/screen")),
  history: lazy(() => import("../history/screen")),
  leaderboard: lazy(() => import("../leaderboard/screen")),
};

export const loadViewer = () => loaded(import("../viewer/entry"));
export const loadHistory = () => loaded(import("../history/record"));
export const loadRanking = () => loaded(import("../leaderboard/ranking"));
