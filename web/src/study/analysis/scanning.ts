// A picture's file becomes a question. None of this is fetched until a picture arrives.

import { newPen } from "../../board/art/sprites";
import { sizeOf } from "../../board/rect";
import { EngineError } from "../../engine/module";
import { askPictureFits, askScan } from "../../engine/picture";
import type { Scan } from "../../engine/types";
import { type Question, questionOf } from "./question";
import { positionIn } from "./written";

/** In pixels. Undo keeps many pictures, and no screen shows one larger. */
const longestKept = 2400;

function refuseUndecoded(): never {
  throw new EngineError("bad-picture", "This picture cannot be decoded. Save it as PNG or JPEG.");
}

/** By its header: nothing is decoded yet. */
function sizeOfPicture(file: Blob): Promise<[width: number, height: number]> {
  const image = new Image();
  return new Promise<[number, number]>((resolve, reject) => {
    image.onload = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  })
    .catch(refuseUndecoded)
    .finally(() => URL.revokeObjectURL(image.src));
}

function boardIn(whole: HTMLCanvasElement, { pixels }: Scan): HTMLCanvasElement {
  const { width, height } = sizeOf(pixels);
  const scale = Math.min(1, longestKept / Math.max(width, height));
  const pen = newPen(Math.round(width * scale), Math.round(height * scale));
  pen.drawImage(whole, pixels.left, pixels.top, width, height, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

export async function scanPicture(file: Blob): Promise<Question> {
  await askPictureFits(...(await sizeOfPicture(file)));
  const bitmap = await createImageBitmap(file).catch(refuseUndecoded);
  const { width, height } = bitmap;
  const pen = newPen(width, height, { willReadFrequently: true });
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  const scan = await askScan(pen.getImageData(0, 0, width, height));
  // A mine that a lost game shows is as good as a flag.
  const rows = scan.rows.map((row) => row.replaceAll("*", "F"));
  return {
    ...questionOf(positionIn(rows, 0), scan.mines, scan.usual_mines),
    cropped: scan.cropped,
    reading: { picture: boardIn(pen.canvas, scan), looks: scan.looks },
    doubtful: scan.doubtful,
  };
}
