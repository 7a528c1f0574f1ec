import type { MarkKind } from "../types";
import { type Pen, write } from "./glyphs";

interface Mark {
  /** In a square of 32 units. */
  path: string;
  colour: string;
  /** A badge is filled and bears a white sign; the other marks are outlines, which leave the cell readable. */
  sign?: string;
  dashes?: number[];
}

const frame = "M6 2H26a4 4 0 0 1 4 4V26a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4Z";
const disc = "M16 4.5a11.5 11.5 0 1 0 .01 0Z";

const marks: Record<MarkKind | "cursor", Mark> = {
  clue: { path: frame, colour: "#ffc233" },
  "other-clue": { path: "M16 2a14 14 0 1 0 .01 0Z", colour: "#3fd0ff" },
  focus: { path: frame, colour: "#c58bff", dashes: [4.5, 4.25] },
  framed: { path: "M2 2H30V30H2ZM6.5 6.5H25.5V25.5H6.5Z", colour: "#ff8fc7" },
  safe: { path: disc, colour: "#12833f", sign: "M10.5 16.5l3.8 3.8 7.2-8.3" },
  mine: { path: "M16 2.5 29.5 16 16 29.5 2.5 16Z", colour: "#cf1f2e", sign: "M16 9.5v7.5M16 22v.1" },
  guess: { path: "M9.5 4.7h13L29 16l-6.5 11.3h-13L3 16Z", colour: "#a85a00", sign: "?" },
  unproven: { path: "M16 2a14 14 0 1 0 .01 0Z", colour: "#ff8a3d", dashes: [4.5, 4.3] },
  doubt: { path: frame, colour: "#ff8a3d" },
  "wrong-flag": { path: "M5 5 27 27M27 5 5 27", colour: "#ff8a3d" },
  conflict: { path: "M9 2H23l7 7V23l-7 7H9l-7-7V9Z", colour: "#ff4d5e" },
  start: { path: disc, colour: "#1a62d6", sign: "M13.5 11v10l7.5-5Z" },
  // A shield in the corner, clear of the number.
  forgiven: {
    path: "M26 2l4.5 1.6v3.2c0 2.6-2 4.4-4.5 5.6c-2.5-1.2-4.5-3-4.5-5.6V3.6Z",
    colour: "#7a3fd1",
    sign: "M26 6.6v.1",
  },
  cursor: { path: "M2 11V2h9M21 2h9v9M30 21v9h-9M11 30H2v-9", colour: "#ff6ad5" },
};

export const isBadge = (kind: MarkKind): boolean => marks[kind].sign !== undefined;

/** Each mark has a rim of the opposite brightness, so that it shows on any cell of any theme. */
export function drawMark(pen: Pen, kind: keyof typeof marks, x: number, y: number, size: number): void {
  const { path, colour, sign, dashes = [] } = marks[kind];
  const shape = new Path2D(path);
  const stroke = (line: Path2D, style: string, width: number): void => {
    pen.strokeStyle = style;
    pen.lineWidth = width;
    pen.stroke(line);
  };
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 32, size / 32);
  pen.lineCap = dashes.length > 0 ? "butt" : "round";
  pen.lineJoin = "round";
  if (sign) {
    stroke(shape, "#ffffff", 3);
    pen.fillStyle = colour;
    pen.fill(shape);
    if (sign === "?") write(pen, sign, 16, 16, 12, 0.22);
    else stroke(new Path2D(sign), "#ffffff", 3);
  } else {
    stroke(shape, "#141922", 4.4);
    pen.setLineDash(dashes);
    stroke(shape, colour, 2.6);
  }
  pen.restore();
}
