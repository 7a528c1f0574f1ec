// Tells taps and long presses from pans and pinches. Lengths are CSS pixels, and times are event time stamps.
//
// What moves the view must never play. So a move that cannot be taken back waits until no finger could still turn it
// into a pinch, and one that can is taken back.

import type { Point } from "../types";

/** A finger that strays this far pans. */
const tapSlop = 10;
/** Beside another finger less is enough, because a pinch shares its movement between two. */
const pinchSlop = 4;
/** A finger rolls as it leaves a long press. */
const heldSlop = 24;
/** A finger that creeps this far is not yet still, so the slowest pan places no flag. */
const creep = 5;
/** A finger that has lain beside the board for so long is holding the phone, or a button. */
const gripMs = 2000;

/** A long press whose finger is still down. Exactly one of the two is called. */
export interface Hold {
  finish(stamp: number): void;
  undo(stamp: number): void;
}

/** What a finger can do to the place where it landed. */
export interface Target {
  tap(stamp: number): void;
  hold(stamp: number): Hold | undefined;
}

export interface Steering {
  pan(by: Point, stamp: number): void;
  pinch(factor: number, about: Point, by: Point): void;
  /** The last finger has lifted. */
  release(stamp: number): void;
}

interface Finger {
  /** Null beside the board. */
  target: Target | null;
  from: Point;
  at: Point;
  downStamp: number;
  /** Where and when it last came to rest. */
  rest: { at: Point; stamp: number };
  /** It may still become a tap or a long press. */
  undecided: boolean;
  /** It is no part of a gesture until it moves. */
  gripping: boolean;
  /** It has been down together with another. */
  paired: boolean;
  hold?: Hold;
}

/** A lifted finger's move, which waits for the fingers that were down with it. */
interface Waiting {
  move: Hold;
  partners: Finger[];
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function slopOf(finger: Finger): number {
  if (finger.gripping) return tapSlop;
  if (finger.paired) return pinchSlop;
  return finger.hold ? heldSlop : tapSlop;
}

export class Gestures {
  private readonly steering: Steering;
  private readonly longPressMs: () => number;
  private readonly fingers = new Map<number, Finger>();
  private waiting: Waiting[] = [];
  /** From the first stray until the last finger lifts. */
  private moving = false;

  constructor(steering: Steering, longPressMs: () => number) {
    this.steering = steering;
    this.longPressMs = longPressMs;
  }

  /** When `tick` is next due. */
  get deadline(): number | undefined {
    const finger = this.lonePress;
    return finger && finger.rest.stamp + this.longPressMs();
  }

  /** Fingers beside the board count too, with no `target`: one of them may be half of a pinch. */
  land(id: number, at: Point, stamp: number, target: Target | null): void {
    const first = target && !this.onBoard;
    for (const other of this.fingers.values()) {
      if (first) other.gripping = stamp - other.rest.stamp >= gripMs;
      other.from = other.at;
      other.paired = true;
    }
    this.fingers.set(id, {
      target,
      from: at,
      at,
      downStamp: stamp,
      rest: { at, stamp },
      undecided: target !== null && !this.moving,
      gripping: false,
      paired: this.active.length > 0,
    });
  }

  move(id: number, to: Point, stamp: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    if (distance(to, finger.rest.at) > creep) finger.rest = { at: to, stamp };
    const inPlay = this.onBoard || this.waiting.length > 0;
    if (inPlay && (!this.moving || finger.gripping) && distance(to, finger.from) > slopOf(finger)) {
      this.callOff(stamp);
      this.moving = true;
      finger.gripping = false;
      // The board catches up with the finger, so the cell that it landed on stays under it.
      finger.at = finger.from;
    }
    const from = finger.at;
    finger.at = to;
    if (this.moving && this.onBoard && !finger.gripping) this.steer(finger, from, stamp);
  }

  tick(stamp: number): void {
    const finger = this.lonePress;
    if (!finger || stamp < finger.rest.stamp + this.longPressMs()) return;
    finger.undecided = false;
    finger.hold = finger.target?.hold(stamp);
  }

  lift(id: number, at: Point, stamp: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    // A brisk pinch may be over before any movement is reported.
    if (distance(at, finger.at) > 0) this.move(id, at, stamp);
    // The page may have been too busy for the timer. And a finger that crept, but never panned, has pressed long.
    if (!finger.paired) finger.rest.stamp = finger.downStamp;
    this.tick(stamp);
    const { target, hold, undecided } = finger;
    const tapped = target && undecided && stamp - finger.downStamp < this.longPressMs();
    const move = tapped ? { finish: target.tap, undo: () => {} } : hold;
    if (this.moving && target && this.active.length === 1) this.steering.release(stamp);
    this.forget(id);
    const { active } = this;
    if (move) this.waiting.push({ move, partners: active });
    const due = this.waiting.filter(({ partners }) => !partners.some((partner) => active.includes(partner)));
    this.waiting = this.waiting.filter((waiting) => !due.includes(waiting));
    for (const waiting of due) waiting.move.finish(stamp);
    for (const other of active) other.rest = { at: other.at, stamp };
  }

  /** The browser took the finger for a gesture of its own, such as scrolling. */
  cancel(id: number, stamp: number): void {
    if (!this.fingers.has(id)) return;
    this.callOff(stamp);
    this.forget(id);
  }

  cancelAll(stamp: number): void {
    for (const id of [...this.fingers.keys()]) this.cancel(id, stamp);
  }

  /** The fingers that are down play no move. */
  callOff(stamp: number): void {
    const { waiting } = this;
    this.waiting = [];
    for (const { move } of waiting) move.undo(stamp);
    for (const finger of this.fingers.values()) {
      const { hold } = finger;
      Object.assign(finger, { undecided: false, hold: undefined });
      hold?.undo(stamp);
    }
  }

  private get active(): Finger[] {
    return [...this.fingers.values()].filter(({ gripping }) => !gripping);
  }

  private get onBoard(): boolean {
    return this.active.some(({ target }) => target);
  }

  /** Two fingers at rest are about to pinch, so only one that is alone can press long. */
  private get lonePress(): Finger | undefined {
    const [finger, other] = this.active;
    return finger?.undecided && !other ? finger : undefined;
  }

  private steer(finger: Finger, from: Point, stamp: number): void {
    const to = finger.at;
    const by: Point = [to[0] - from[0], to[1] - from[1]];
    const other = this.active.find((candidate) => candidate !== finger)?.at;
    if (!other) {
      this.steering.pan(by, stamp);
    } else if (distance(from, other) > 0 && distance(to, other) > 0) {
      const middle: Point = [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2];
      this.steering.pinch(distance(to, other) / distance(from, other), middle, [by[0] / 2, by[1] / 2]);
    }
  }

  private forget(id: number): void {
    this.fingers.delete(id);
    if (this.active.length === 0) this.moving = false;
  }
}
