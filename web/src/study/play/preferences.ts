import { oneOf, Preferences } from "../../storage/preferences";

/** The wait after each move. */
export const paceMs = { slow: 900, medium: 250, fast: 40, instant: 0 } as const;
export type Speed = keyof typeof paceMs;
export const speeds = Object.keys(paceMs) as Speed[];

export const autoplayPreferences = new Preferences<{ speed: Speed; guess: boolean }>(
  "autoplay",
  { speed: "medium", guess: true },
  { speed: oneOf(speeds) },
);
