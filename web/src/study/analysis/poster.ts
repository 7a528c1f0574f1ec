// The answer as a picture, for a reply.

import { newPen } from "../../board/art/sprites";
import { clamp } from "../../board/rect";
import { drawStill } from "../../board/render/still";
import { skin } from "../../board/skins/skin";
import { sourceOf } from "../../board/use-board";
import { words } from "../../explain/words";
import { type Findings, marksOf, wordingOf } from "./answer";
import { cutPainter } from "./board";

/** All in pixels. */
const wantedSide = 1200;
const narrowest = 560;
const margin = 16;
const lineHeight = 28;

export function drawPoster(found: Findings): Promise<Blob> {
  const { question, hint, scene, odds } = found;
  const { position } = question;
  const scale = clamp(Math.floor(wantedSide / Math.max(position.width, position.height)), 8, 56);
  // Where a cell is safe, odds would only distract.
  const chances = hint.status === "guess" && {
    odds: { window: scene.window, probabilities: odds.probabilities },
  };
  const board = drawStill(
    sourceOf(position),
    skin.value.light,
    { marks: marksOf(found), paintOver: cutPainter(position), ...chances },
    scale,
  );
  const width = Math.max(board.width, narrowest);
  const top = 2 * lineHeight + 1.5 * margin;
  const pen = newPen(width + 2 * margin, top + board.height + margin);
  pen.fillStyle = "#ffffff";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.drawImage(board, margin + ((width - board.width) >> 1), top);
  const [usualHeadline, usualDetail] = words().verdicts[hint.status];
  const { headline = usualHeadline, detail = usualDetail } = wordingOf(found);
  pen.fillStyle = "#141922";
  pen.textBaseline = "top";
  pen.font = "700 22px system-ui, sans-serif";
  pen.fillText(headline, margin, margin, width);
  pen.font = "16px system-ui, sans-serif";
  pen.fillText(detail, margin, margin + lineHeight, width);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too large.")))),
  );
}
