import { options } from "preact";
import { breathe } from "./slices";

const later = (render: () => void): void => void breathe().then(render);

/** Runs a move. The counters, the face and a result card follow in a task of their own, so the board waits for none. */
export function boardFirst(move: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = later;
  try {
    move();
  } finally {
    options.debounceRendering = usual;
  }
}
