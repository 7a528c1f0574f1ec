import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Pen } from "../../board/art/glyphs";
import { type Placement, toScreen } from "../../board/camera";
import type { BoardInput, BoardView } from "../../board/types";
import { sourceOf, useBoard } from "../../board/use-board";
import type { Position } from "../../engine/types";

/** Never on its side, since the answer names rows and columns. */
const fixed = { tapAction: "dig", turn: false } as const;

/** Draws a dashed line along each side where the board may go on. */
export function cutPainter({ width, height, cut = [] }: Position) {
  return (pen: Pen, at: Placement): void => {
    pen.strokeStyle = "#ff8a3d";
    pen.lineWidth = 3 * at.ratio;
    // Just inside the board, which may fill its canvas.
    const near = pen.lineWidth / 2 / at.scale;
    const [right, bottom] = [width - near, height - near];
    const ends = {
      left: [near, 0, near, height],
      right: [right, 0, right, height],
      top: [0, near, width, near],
      bottom: [0, bottom, width, bottom],
    } as const;
    pen.setLineDash([8 * at.ratio, 6 * at.ratio]);
    pen.beginPath();
    for (const [fromCol, fromRow, toCol, toRow] of cut.map((side) => ends[side])) {
      pen.moveTo(...toScreen(at, fromCol, fromRow));
      pen.lineTo(...toScreen(at, toCol, toRow));
    }
    pen.stroke();
  };
}

interface Props {
  position: Position;
  input: BoardInput;
  onView: (view: BoardView | undefined) => void;
}

export function DraftBoard({ position, input, onView }: Props) {
  const source = useMemo(() => sourceOf(position), [position]);
  const { well, view } = useBoard(source, { input, fixed });
  useLayoutEffect(() => onView(view), [view]);
  return <div class="analysis-board" ref={well} />;
}
