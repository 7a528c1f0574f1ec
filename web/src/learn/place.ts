// Where the player is in a lesson, the tutorial, a rush or a run of drills. It outlasts Reload and Back, in this tab.

import { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { keepInTab, readInTab } from "../storage/preferences";

/** The number goes up with any change to what a place holds, so that a page never reads an older one's. */
const prefix = "place.1.";

export class Place<T extends object> extends Signal<T> {
  private readonly key: string | null;

  /** With no name it is not stored. */
  constructor(name: string | null, start: T) {
    super(start);
    this.key = name && prefix + name;
    if (this.key) this.value = { ...start, ...readInTab<T>(this.key) };
  }

  update(changes: Partial<T>): void {
    this.value = { ...this.peek(), ...changes };
    if (this.key) keepInTab(this.key, this.peek());
  }
}

/** An activity that `isDone` starts afresh when it is chosen again, but not when Reload or Back leads to it. */
export function usePlace<T extends object>(
  name: string | null,
  start: T,
  isDone?: (at: T) => boolean,
): Place<T> {
  return useState(() => {
    const place = new Place(name, start);
    if (history.state?.visited) return place;
    history.replaceState({ visited: true }, "");
    if (isDone?.(place.peek())) place.update(start);
    return place;
  })[0];
}
