// The sounds, as notes to synthesise. The tunes keep to one pentatonic scale, so quick moves never clash.

import type { Cue } from "./cues";

export interface Note {
  /** "noise" is a hiss, cut off above the pitch. */
  wave: OscillatorType | "noise";
  /** In hertz, at its start and its end. */
  pitch: readonly [from: number, to: number];
  /** In seconds. */
  at: number;
  length: number;
  /** From 0 to 1. */
  volume: number;
}

const semitones = [0, 2, 4, 7, 9];
const mostPops = 9;

/** Counted from the C above middle C. */
const hertz = (step: number): number =>
  523.25 * 2 ** (Math.floor(step / 5) + (semitones[step % 5] as number) / 12);

/** A wooden bar: the note, and a brief overtone for the strike. */
function chime(step: number, at: number, length: number, volume: number): Note[] {
  const pitch = hertz(step);
  return [
    { wave: "sine", pitch: [pitch, pitch], at, length, volume },
    { wave: "sine", pitch: [3 * pitch, 3 * pitch], at, length: length / 4, volume: volume / 6 },
  ];
}

const run = (steps: number[], at: number, apart: number, length: number, volume: number): Note[] =>
  steps.flatMap((step, place) => chime(step, at + place * apart, length, volume));

function explosion(at: number, length: number, volume: number): Note[] {
  return [
    { wave: "noise", pitch: [2600, 120], at, length, volume },
    { wave: "triangle", pitch: [170, 42], at, length: 0.8 * length, volume },
  ];
}

export function scoreOf(cue: Cue): Note[] {
  switch (cue.kind) {
    case "open": {
      // A higher number rings higher, and an opening runs further up the scale the wider it is.
      if (cue.cells <= 8) return chime(Math.max(0, cue.highest - 1), 0, 0.13, 0.26);
      const steps = Array.from({ length: Math.min(8, Math.round(Math.log2(cue.cells))) }, (_, step) => step);
      return run(steps, 0, 0.036, 0.2, 0.18);
    }
    case "flag":
      return [
        { wave: "triangle", pitch: [420, 190], at: 0, length: 0.09, volume: 0.4 },
        { wave: "noise", pitch: [3800, 900], at: 0, length: 0.04, volume: 0.16 },
      ];
    case "unflag":
      return [{ wave: "triangle", pitch: [230, 460], at: 0, length: 0.09, volume: 0.26 }];
    case "loss": {
      const heard = cue.delays.filter((_, place) => place % Math.ceil(cue.delays.length / mostPops) === 0);
      const pops = heard.flatMap((delay, place) => explosion(delay / 1000, 0.16, 0.22 - 0.018 * place));
      return [...explosion(0, 0.7, 0.5), ...pops];
    }
    case "win":
      return [...run([0, 2, 3], 0.04, 0.09, 0.3, 0.24), ...run([5, 3, 2], 0.33, 0, 0.8, 0.16)];
    case "best":
      return [...run([3, 4, 5, 7, 8], 0.6, 0.08, 0.3, 0.2), ...run([10, 7, 5, 0], 1.05, 0.015, 1.3, 0.14)];
  }
}
