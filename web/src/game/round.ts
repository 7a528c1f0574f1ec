import type { Play } from "../engine/play";
import { handedSitting } from "./sitting";
import { firstWish } from "./wish";

// Until its users have moved to storage/random.ts.
export { randomId, randomSeed } from "../storage/random";

/** Until the tutorial has moved to `handedSitting`. */
export const handedRound = (play: Play, replay: Uint8Array, events: number) =>
  handedSitting(play, replay, events, firstWish);
