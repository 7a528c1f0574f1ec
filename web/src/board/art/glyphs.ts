// Digits and signs drawn as strokes, so that the board needs no font.

export type Pen = CanvasRenderingContext2D;

/** Centre lines in a box 10 wide and 16 high. */
const curves: Record<string, string> = {
  0: "M5 0C1.5 0 0 3 0 8s1.5 8 5 8 5-3 5-8-1.5-8-5-8Z",
  1: "M1.5 3.2 6.2 0V16",
  2: "M.4 3.4C.9 1.3 2.7 0 5 0c2.8 0 4.7 1.8 4.7 4.2C9.7 8.3 4 11 .4 16H10",
  3: "M.6 2.6C1.4 1 3 0 5 0c2.6 0 4.4 1.5 4.4 3.8S7.5 7.6 4.4 7.6C8 7.6 10 9.2 10 11.7S7.9 16 5 16C2.7 16 .9 15 .1 13.2",
  4: "M7.8 16V0L-.4 11.6H10.8",
  5: "M9 0H1.7L.9 7.2C2 6.3 3.4 5.8 5 5.8c3 0 5 2.1 5 5S7.9 16 4.9 16C2.7 16 1 15 .2 13.3",
  6: "M8.6 1.1C7.7.4 6.7 0 5.5 0 2 0 0 3.2 0 9c0 4.6 1.9 7 5.1 7C8 16 10 14 10 11.1S8 6.4 5.2 6.4C2.5 6.4.4 8 .1 10.5",
  7: "M0 0H10L3.6 16",
  8: "M5 7.4a4.3 3.7 0 1 1 .01 0a5 4.3 0 1 1-.02 0",
  9: "M1.4 14.9C2.3 15.6 3.3 16 4.5 16 8 16 10 12.8 10 7c0-4.6-1.9-7-5.1-7C2 0 0 2 0 4.9S2 9.6 4.8 9.6C7.5 9.6 9.6 8 9.9 5.5",
  "?": "M.6 3.4C1 1.3 2.7 0 5 0c2.6 0 4.4 1.6 4.4 3.8C9.4 7.2 5 7 5 10.6M5 15.9V16",
  "%": "M9 0 1 16M0 1.5v2.5M10 12v2.5",
  "<": "M9 3 1 8l8 5",
  ">": "M1 3l8 5-8 5",
};

const advance = 14.5;

/** Writes `text` around the point (x, y), in the pen's stroke style. `weight` is a share of the height. */
export function write(pen: Pen, text: string, x: number, y: number, height: number, weight: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(height / 16, height / 16);
  pen.translate(-5 - ((text.length - 1) * advance) / 2, -8);
  pen.lineWidth = weight * 16;
  pen.lineCap = pen.lineJoin = "round";
  for (const sign of text) {
    pen.stroke(new Path2D(curves[sign]));
    pen.translate(advance, 0);
  }
  pen.restore();
}
