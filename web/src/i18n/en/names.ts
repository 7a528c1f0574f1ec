import type { Grade } from "../../engine/types";

export default {
  presets: {
    beginner: "Beginner",
    beginner8: "Tournament Beginner",
    intermediate: "Intermediate",
    expert: "Expert",
    "flag-all": "Flag them all",
    "cascade-10": "Cascade: small",
    "cascade-15": "Cascade: medium",
    "cascade-20": "Cascade: large",
    "huge-100": "Vast",
    "huge-1000": "Million",
    "huge-10000": "Hundred million",
  } as Record<string, string>,
  grades: { basic: "Easy", pair: "Medium", chain: "Hard", count: "Mine count" } as Record<Grade, string>,
  stallTiers: ["Tough", "Fierce", "Brutal"],
  stalls: (count: number) => (count === 1 ? "1 hard spot" : `${count} hard spots`),
  guessRules: { classic: "Classic", forgiving: "Forgiving", strict: "Strict", fair: "Fair" },
  custom: "Custom",
  noGuess: "No guess",
  mute: "Mute",
  unmute: "Turn the sound on",
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  seconds: "s",
};
