import { expect, test } from "vitest";
import { Gestures } from "../../web/src/board/input/gestures";
import { seeded } from "../support/seeded";
import { pinchTrace, type TouchStep } from "../support/touches";

const longPressMs = 250;

/** What a trace leaves behind. The board is where x is positive. */
function follow(steps: TouchStep[]) {
  const seen = { played: [] as string[], held: 0, moved: false };
  const move = () => {
    seen.moved = true;
  };
  const gestures = new Gestures({ pan: move, pinch: move, release: () => {} }, () => longPressMs);
  for (const { kind, id, at, stamp } of steps) {
    if (gestures.deadline <= stamp) gestures.tick(gestures.deadline);
    const target = {
      tap: () => seen.played.push(`tap ${at[0]}`),
      hold() {
        seen.held++;
        return {
          finish: () => seen.held-- && seen.played.push(`hold ${at[0]}`),
          undo: () => seen.held--,
        };
      },
    };
    if (kind === "cancel") gestures.cancel(id, stamp);
    else gestures[kind](id, at, stamp, at[0] > 0 ? target : null);
  }
  return seen;
}

/** From lines such as "land 0 100 20": the finger, its x and the time. */
const trace = (...lines: string[]) =>
  lines.map((line) => {
    const [kind, id, x, stamp] = line.split(" ");
    return { kind, id: Number(id), at: [Number(x), 0], stamp: Number(stamp) } as TouchStep;
  });

test("no pinch plays a move, on the board or half off it", () => {
  for (let seed = 0; seed < 5000; seed++) {
    const random = seeded(seed);
    const places = [
      [random(-40, 40), random(0, 300)],
      [random(140, 300), random(0, 300)],
    ] as const;
    const steps = pinchTrace(random, seed % 2 ? places : [places[1], places[0]]);
    const { played, held, moved } = follow(steps);
    expect({ played, held }, `seed ${seed}`).toEqual({ played: [], held: 0 });
    if (places[0][0] > 0) expect(moved, `seed ${seed}`).toBe(true);
  }
});

test("two thumbs that overlap and wobble lose no tap, and keep their order", () => {
  for (let seed = 0; seed < 500; seed++) {
    const random = seeded(seed);
    const taps = Array.from({ length: 12 }, (_, id) => ({
      id,
      x: 20 + 30 * id,
      stamp: 90 * id + random(0, 30),
    }));
    const steps = taps.flatMap(({ id, x, stamp }): TouchStep[] => [
      { kind: "land", id, at: [x, 0], stamp },
      { kind: "move", id, at: [x + random(-1.4, 1.4), random(-1.4, 1.4)], stamp: stamp + 30 },
      { kind: "lift", id, at: [x + random(-1.4, 1.4), random(-1.4, 1.4)], stamp: stamp + random(80, 130) },
    ]);
    expect(follow(steps.sort((a, b) => a.stamp - b.stamp)), `seed ${seed}`).toEqual({
      played: taps.map(({ x }) => `tap ${x}`),
      held: 0,
      moved: false,
    });
  }
});

test("a lone finger that drifts less than a pan either taps or presses long, whenever it drifts and lifts", () => {
  for (let seed = 0; seed < 2000; seed++) {
    const random = seeded(seed);
    const [drift, lifted] = [random(0, 9.9), random(20, 900)];
    const moves = [0.25, 0.5, 0.75, 1].map(
      (share) => `move 0 ${100 + drift * share} ${lifted * share ** 0.2}`,
    );
    const steps = trace("land 0 100 0", ...moves, `lift 0 ${100 + drift} ${lifted}`);
    const played = [lifted < longPressMs ? "tap 100" : "hold 100"];
    expect(follow(steps), `seed ${seed}`).toEqual({ played, held: 0, moved: false });
  }
});

test("a drift of 4 px does not put a long press off", () => {
  expect(follow(trace("land 0 100 0", "move 0 104 200", "move 0 104 260")).held).toBe(1);
});

test.each([
  ["a tap may slip", ["land 0 100 0", "move 0 108 40", "lift 0 108 80"], ["tap 100"], false],
  ["a long press may roll off", ["land 0 100 0", "move 0 115 400", "lift 0 115 420"], ["hold 100"], false],
  ["a rest before a pan is taken back", ["land 0 100 0", "move 0 160 400", "lift 0 160 420"], [], true],
  [
    "two fingers at rest do nothing",
    ["land 0 100 0", "land 1 200 9", "lift 0 100 900", "lift 1 200 910"],
    [],
    false,
  ],
  [
    "a hand that holds the phone delays no tap",
    ["land 0 -9 0", "land 1 100 3000", "lift 1 100 3080"],
    ["tap 100"],
    false,
  ],
  ["nor a long press", ["land 0 -9 0", "land 1 100 3000", "lift 1 100 3400"], ["hold 100"], false],
  ["a drag beside the board leaves it alone", ["land 0 -90 0", "move 0 -20 50", "lift 0 -20 80"], [], false],
  [
    "a finger that the browser takes ends the gesture",
    ["land 0 100 0", "land 1 -9 9", "cancel 1 0 50", "lift 0 100 90"],
    [],
    false,
  ],
])("%s", (_, lines, played, moved) => {
  expect(follow(trace(...lines))).toEqual({ played, held: 0, moved });
});
