// Apart from calls.ts, which a first click loads.

import { studyCall } from "./calls";

export const askDaily = studyCall("daily");
export const askDailyStreak = studyCall("daily_streak");
export const askDrillStandings = studyCall("drill_standings");
export const askFindDrills = studyCall("find_drills");
export const askFindPuzzle = studyCall("find_puzzle");
export const askPosePuzzle = studyCall("pose_puzzle");
export const askPuzzleFeedback = studyCall("puzzle_feedback");
export const askRatingHistory = studyCall("rating_history");
