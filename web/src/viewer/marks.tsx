import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { words } from "#words/viewer";
import type { ReviewedMove } from "../engine/types";
import { labelled } from "../i18n/join";
import { formatTime } from "../replay/labels";
import { describeMove, marksOf, signOf, VerdictSign } from "./verdicts";

/** A mark's button, and a little air. */
const markPx = 25;

interface MarksProps {
  moves: readonly ReviewedMove[] | undefined;
  endMs: number;
  onMove: (move: ReviewedMove) => void;
}

/** The guesses and blunders, above the timeline. The review lists them all, and for the keyboard. */
export function Marks({ moves, endMs, onMove }: MarksProps) {
  const track = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    observer.observe(track.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const spanMs = endMs || 1;
  // The transport is drawn with every frame.
  const marks = useMemo(
    () =>
      marksOf(moves ?? [], (spanMs * markPx) / width).map((move) => (
        <button
          key={move.event}
          type="button"
          tabIndex={-1}
          title={labelled(formatTime(move.time_ms), describeMove(move))}
          style={{ left: `${(100 * move.time_ms) / spanMs}%` }}
          onClick={() => onMove(move)}
        >
          <VerdictSign verdict={signOf(move)} />
        </button>
      )),
    [moves, spanMs, width, words()],
  );
  return (
    <div class="viewer-marks" ref={track}>
      {marks}
    </div>
  );
}
