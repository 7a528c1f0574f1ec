import { Preferences } from "../../storage/preferences";

/** What shows beside the board. */
export const progressPreferences = new Preferences("progress", { hasWon: false, pace: false });
