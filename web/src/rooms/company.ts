// The others on a shared board: their flags in their colours, and their cursors.

import { type Placement, toScreen } from "../board/camera";
import { contains, forEachCell } from "../board/rect";
import type { BoardView } from "../board/types";
import type { RoomBoard } from "../engine/room-board";
import type { Rect } from "../engine/types";
import { onChange } from "../storage/on-change";
import { colourOf, nameOf } from "./labels";
import { isHere } from "./sight";
import type { Visit } from "./visit";

type Pen = CanvasRenderingContext2D;

/** In CSS pixels. Smaller cells would be all frame, and too many. */
const smallestFramed = 8;
const longestLabel = 110;

function frameFlags(pen: Pen, at: Placement, visible: Rect, board: RoomBoard): void {
  if (at.scale < smallestFramed * at.ratio) return;
  const owners = board.owners(visible);
  const line = Math.max(Math.round(at.scale / 11), 2);
  let index = 0;
  pen.lineWidth = line;
  forEachCell(visible, (col, row) => {
    const owner = owners[index++];
    if (!owner) return;
    const [x, y] = toScreen(at, col, row);
    pen.fillStyle = pen.strokeStyle = colourOf(owner - 1);
    pen.globalAlpha = 0.22;
    pen.fillRect(x, y, at.scale, at.scale);
    pen.globalAlpha = 1;
    pen.strokeRect(x + line / 2, y + line / 2, at.scale - line, at.scale - line);
  });
}

function drawCursors(pen: Pen, at: Placement, visible: Rect, visit: Visit): void {
  const sight = visit.sight.value;
  if (sight?.room.stage !== "playing") return;
  const arrow = new Path2D("M0 0V14l3.8-3.4H10.5Z");
  pen.font = "600 11px system-ui, sans-serif";
  pen.textBaseline = "middle";
  pen.lineWidth = 1.5;
  pen.strokeStyle = "#ffffff";
  for (const [seat, [col, row]] of visit.cursors.value) {
    const member = sight.members.get(seat);
    if (!member || !isHere(member) || seat === sight.seat || !contains(visible, col, row)) continue;
    const name = nameOf(member);
    const width = Math.min(pen.measureText(name).width, longestLabel);
    const [x, y] = toScreen(at, col + 0.6, row + 0.6);
    // Near an edge the name moves inwards.
    const left = Math.min(8, (at.width - x) / at.ratio - width - 8);
    const top = Math.min(11, (at.height - y) / at.ratio - 15);
    pen.setTransform(at.ratio, 0, 0, at.ratio, x, y);
    pen.fillStyle = colourOf(seat);
    pen.globalAlpha = 1;
    pen.stroke(arrow);
    pen.fill(arrow);
    // The name must not hide the number beneath it.
    pen.globalAlpha = 0.7;
    pen.fillRect(left, top, width + 8, 15);
    pen.globalAlpha = 1;
    pen.fillStyle = "#ffffff";
    pen.fillText(name, left + 4, top + 8, longestLabel);
  }
}

/** Returns the function that ends it. */
export function showCompany(view: BoardView, visit: Visit, board: RoomBoard): () => void {
  let frame = 0;
  const paint = (pen: Pen, at: Placement, visible: Rect): void => {
    frameFlags(pen, at, visible, board);
    drawCursors(pen, at, visible, visit);
  };
  const redraw = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => view.decorate("company", { paint }));
  };
  redraw();
  const subscriptions = [onChange(visit.cursors, redraw), onChange(visit.sight, redraw)];
  return () => {
    cancelAnimationFrame(frame);
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
