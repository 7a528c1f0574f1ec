import { options } from "preact";
import { breathe } from "./slices";

let moving = false;
let nextTask: Promise<void> | undefined;

function later(work: () => void): void {
  nextTask ??= breathe().then(() => {
    nextTask = undefined;
  });
  nextTask.then(work);
}

/** Last in that task, so that it shows what the rest has done. */
const renderLater = (render: () => void): void => later(() => queueMicrotask(render));

/** Runs a move. The counters, the face and a result card follow in a task of their own, so the board waits for none. */
export function boardFirst(move: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = renderLater;
  moving = true;
  try {
    move();
  } finally {
    moving = false;
    options.debounceRendering = usual;
  }
}

/** Within `boardFirst`, `work` waits for the task that follows the move. Elsewhere it is done at once. */
export function afterBoard(work: () => void): void {
  if (moving) later(work);
  else work();
}
