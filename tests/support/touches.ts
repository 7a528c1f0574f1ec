// Seeded traces of two fingers, for the gesture recogniser alone and for a real browser.

import type { seeded } from "./seeded";

export type Place = readonly [x: number, y: number];

export interface TouchStep {
  kind: "land" | "move" | "lift";
  id: number;
  at: Place;
  stamp: number;
}

/**
 * A pinch from these two places: short or long, brisk or hesitant, in or out, with a second finger that may be late
 * and with one finger that may stay still as a pivot. The first to lift does so before the other has finished.
 */
export function pinchTrace(random: ReturnType<typeof seeded>, places: readonly [Place, Place]): TouchStep[] {
  const oneOf = <T>(...choices: T[]) => choices[Math.floor(random(0, choices.length))];
  const landings = [0, oneOf(random(0, 40), random(40, 250), random(250, 1500))];
  const start = landings[1] + oneOf(random(1, 30), random(30, 600));
  const duration = oneOf(random(20, 80), random(80, 500));
  const span = Math.hypot(places[1][0] - places[0][0], places[1][1] - places[0][1]);
  const reach = oneOf(random(6, 10), random(10, 40)) * oneOf(1, -1);
  const pivot = oneOf(0, 1, null);
  const count = oneOf(0, 1, 3, 8);
  const steps = places.flatMap((from, id): TouchStep[] => {
    const other = places[1 - id];
    const along = (share: number): Place => {
      const length = id === pivot ? random(-1, 1) : reach * share;
      return [
        from[0] + ((from[0] - other[0]) * length) / span,
        from[1] + ((from[1] - other[1]) * length) / span,
      ];
    };
    const shares = Array.from({ length: count }, (_, index) => (index + 1) / count);
    const lifted = start + duration * (id === pivot ? random(0.1, 1.5) : random(1.01, 1.5));
    const moves = shares.map(
      (share): TouchStep => ({ kind: "move", id, at: along(share), stamp: start + duration * share }),
    );
    return [
      { kind: "land", id, at: from, stamp: landings[id] },
      ...moves.filter(({ stamp }) => stamp < lifted),
      { kind: "lift", id, at: along(1), stamp: lifted },
    ];
  });
  return steps.sort((a, b) => a.stamp - b.stamp);
}
