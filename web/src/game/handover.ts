import { Store } from "../storage/store";
import { navigate } from "../ui/route";

export interface Handover {
  /** A `.sapper` file. */
  replay: Uint8Array;
  /** How many of its events to keep. */
  events: number;
}

/** Waits here until the game screen takes it. */
export const handover = new Store<Handover | null>(null);

/** Plays on from the state after the first `events` events. The game counts as retried. */
export function playFrom(replay: Uint8Array, events: number): void {
  handover.set({ replay, events });
  navigate("game");
}

/** Plays a replay's board from the start. The game counts as retried. */
export function playBoard(replay: Uint8Array): void {
  playFrom(replay, 0);
}
