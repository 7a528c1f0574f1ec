// Bevelled grey, with square digits.

import "./classic.css";
import type { Pen } from "../art/glyphs";
import { fillPath, hairline, type Look, type Skin, strokePath } from "../art/look";
import type { Palette } from "../art/palette";

interface Colours extends Palette {
  /** The lit and the shaded edges of a covered cell. */
  shine: string;
  shade: string;
  grid: string;
}

/** The digits: lines of x, y pairs in a box 8 by 8. */
const corners: Record<string, string> = {
  1: "2,2 4,0 4,8|1,8 7,8",
  2: "0,1 1,0 7,0 8,1 8,3 0,6 0,8 8,8",
  3: "0,0 7,0 8,1 8,3 7,4 3,4|7,4 8,5 8,7 7,8 0,8",
  4: "2,0 0,4 8,4|7,0 7,8",
  5: "8,0 0,0 0,4 7,4 8,5 8,7 7,8 0,8",
  6: "7,0 1,0 0,1 0,7 1,8 7,8 8,7 8,5 7,4 0,4",
  7: "0,0 8,0 8,2 4,7 4,8",
  8: "4,4 1,4 0,3 0,1 1,0 7,0 8,1 8,3 7,4 4,4|4,4 1,4 0,5 0,7 1,8 7,8 8,7 8,5 7,4 4,4",
};

/** Fills a square of `size` pixels at the origin, with the straight edges on whole pixels. */
function writeBlockDigit(pen: Pen, digit: number, size: number): void {
  const weight = Math.max(1, Math.round(size * 0.14));
  const place = (unit: number, span: number): number => {
    const even = 2 * Math.round(span / 2);
    return Math.round((size - even - weight) / 2) + Math.round((unit * even) / 8) + weight / 2;
  };
  pen.beginPath();
  for (const line of corners[digit]?.split("|") ?? []) {
    line.split(" ").forEach((pair, index) => {
      const [x = 0, y = 0] = pair.split(",").map(Number);
      pen[index === 0 ? "moveTo" : "lineTo"](place(x, size * 0.4), place(y, size * 0.48));
    });
  }
  pen.lineWidth = weight;
  pen.lineCap = "square";
  pen.miterLimit = 2;
  pen.stroke();
}

function lookOf(colours: Colours): Look {
  return {
    colours,
    covered(pen, size) {
      const edge = Math.max(1, Math.round(size / 9));
      fillPath(pen, colours.shade, `M0 0H${size}V${size}H0Z`);
      fillPath(pen, colours.shine, `M0 0H${size}L0 ${size}Z`);
      pen.fillStyle = colours.covered;
      pen.fillRect(edge, edge, size - 2 * edge, size - 2 * edge);
    },
    open(pen, size, fill) {
      fillPath(pen, colours.grid, `M0 0H${size}V${size}H0Z`);
      pen.fillStyle = fill;
      pen.fillRect(hairline(size), hairline(size), size - hairline(size), size - hairline(size));
    },
    digit: writeBlockDigit,
    flag(pen, ink) {
      fillPath(pen, ink, "M16 7h2v13h3v2h3v4H8v-4h4v-2h4Z");
      fillPath(pen, colours.flag, "M18 5.5v12L7 11.5Z");
    },
    mine(pen) {
      // The middle of an open cell, whose grid lines are on its top and left.
      pen.translate(0.5, 0.5);
      pen.lineCap = "butt";
      strokePath(pen, colours.ink, 2, "M16 4V28M4 16H28M8 8 24 24M24 8 8 24");
      fillPath(pen, colours.ink, "M16 8a8 8 0 1 0 .01 0Z");
      fillPath(pen, colours.shine, "M11.5 11.5h4v4h-4Z");
    },
  };
}

export default {
  light: lookOf({
    covered: "#c0c0c0",
    shine: "#ffffff",
    shade: "#808080",
    open: "#c0c0c0",
    grid: "#808080",
    numbers: ["#0000ff", "#006e00", "#d00000", "#000080", "#800000", "#006d6d", "#000000", "#5c5c5c"],
    ink: "#000000",
    coveredInk: "#000000",
    flag: "#f00000",
    blast: "#ff0000",
    burst: "#ffd84d",
    safe: "#8fd89a",
    risk: "#f29488",
    distant: "#8e8e8e",
  }),
  dark: lookOf({
    covered: "#55585e",
    shine: "#84888f",
    shade: "#232427",
    open: "#35373b",
    grid: "#1c1d1f",
    numbers: ["#7dbdff", "#6fd66f", "#ff7f7f", "#d0a0ff", "#f0b040", "#5fd7d7", "#ffffff", "#b4b4b4"],
    ink: "#ececec",
    coveredInk: "#ececec",
    flag: "#ff5c5c",
    blast: "#d01818",
    burst: "#ff9a3d",
    safe: "#26703a",
    risk: "#a03a34",
    distant: "#65686f",
  }),
} satisfies Skin;
