import { isLarge } from "../fit";
import { clamp } from "../rect";
import { type Stage, screenPoint } from "./stage";

/** In CSS pixels, by `WheelEvent.deltaMode`. */
const unitLengths = [1, 33, 400];
/** A wheel's first step is at least this long. Fingers on a trackpad start gently. */
const shortestNotch = 40;
const gesturePauseMs = 250;
/** On a Mac a wheel's steps are as short as a trackpad's, but are whole multiples of this many pixels. */
const macNotch = 4.000244140625;

function isMacNotch(length: number): boolean {
  // The pixel ratio undoes the browser's zoom.
  const notches = Math.abs(length * devicePixelRatio) / macNotch;
  return notches > 0.5 && Math.abs(notches / Math.round(notches) - 1) < 1e-6;
}

/** A wheel zooms a large board and scrolls a small one. On a trackpad two fingers pan and a pinch zooms. */
export function listenToWheel(stage: Stage, ignored: () => boolean): void {
  let lastStamp = Number.NEGATIVE_INFINITY;
  let notched = false;

  const turn = (event: WheelEvent): void => {
    const { board, showsWholeBoard, placement } = stage.camera;
    const unit = unitLengths[event.deltaMode] ?? 1;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const step = isMacNotch(dy) ? Math.sign(dy) * Math.max(Math.abs(dy), shortestNotch) : dy;
    if (event.timeStamp - lastStamp > gesturePauseMs) {
      notched = dx === 0 && (Math.abs(step) >= shortestNotch || event.deltaMode !== event.DOM_DELTA_PIXEL);
    }
    lastStamp = event.timeStamp;
    // Browsers report a pinch as the wheel with Control.
    const zooms = event.ctrlKey || event.metaKey || (notched && isLarge(board) && !event.shiftKey);
    if (!zooms && showsWholeBoard) return;
    event.preventDefault();
    if (ignored()) return;
    if (zooms) {
      const about = screenPoint(stage, event);
      const factor = Math.exp(clamp(-step * (notched ? 0.003 : 0.01), -1, 1));
      stage.move((camera) => camera.zoomBy(factor, about));
    } else {
      const [across, down] = event.shiftKey && dx === 0 ? [dy, 0] : [dx, dy];
      stage.move((camera) => camera.panBy(-across * placement.ratio, -down * placement.ratio));
    }
  };
  stage.surface.addEventListener("wheel", turn, { signal: stage.signal, passive: false });
}
