// For poor sight and colour blindness. Covered and open cells are opposite in brightness, figures are large and heavy,
// and the colours differ along blue and yellow, never along red and green.

import "./contrast.css";
import { type Pen, write } from "../art/glyphs";
import { fillPath, fillRounded, hairline, type Look, type Skin, spikedMine, strokePath } from "../art/look";
import type { Palette } from "../art/palette";

interface Colours extends Palette {
  /** The lines between covered cells, and between open ones. */
  seam: string;
  grid: string;
}

const pennant = "M10.5 5 26 11.5 10.5 18Z";

function ground(pen: Pen, size: number, lines: string, fill: string, gap: number): void {
  fillPath(pen, lines, `M0 0H${size}V${size}H0Z`);
  fillRounded(pen, fill, [gap >> 1, gap >> 1, size - gap, size - gap], (gap - 1) * 1.5);
}

function lookOf(colours: Colours): Look {
  return {
    colours,
    covered: (pen, size) => ground(pen, size, colours.seam, colours.covered, 2 * hairline(size)),
    open: (pen, size, fill) => ground(pen, size, colours.grid, fill, hairline(size)),
    digit(pen, digit, size) {
      const middle = (size - (hairline(size) % 2)) / 2;
      write(pen, String(digit), middle, middle, size * 0.55, 0.25);
    },
    flag(pen, ink) {
      fillPath(pen, colours.flag, pennant);
      // On an open cell, as a wrong flag is, it needs an outline.
      strokePath(pen, ink === colours.coveredInk ? colours.flag : ink, 1.6, pennant);
      strokePath(pen, ink, 3, "M9.5 5V26M6.5 26h8");
    },
    mine: (pen) => spikedMine(pen, colours, 2.4),
  };
}

export default {
  light: lookOf({
    covered: "#1d3a78",
    seam: "#ffffff",
    open: "#ffffff",
    grid: "#a7afbd",
    numbers: ["#0047d6", "#000000", "#a33400", "#6a1b8a", "#5e4a00", "#005a66", "#000000", "#474747"],
    ink: "#000000",
    coveredInk: "#ffffff",
    flag: "#ffd60a",
    blast: "#000000",
    burst: "#ffd60a",
    safe: "#006b8f",
    risk: "#a84300",
    distant: "#1d3a78",
  }),
  dark: lookOf({
    covered: "#2d63d8",
    seam: "#000000",
    open: "#000000",
    grid: "#454c59",
    numbers: ["#7cc8ff", "#ffffff", "#ffa53d", "#e3a8ff", "#f5ec5a", "#5fe8d8", "#ffffff", "#c4c4c4"],
    ink: "#ffffff",
    coveredInk: "#ffffff",
    flag: "#ffd60a",
    blast: "#ffd60a",
    burst: "#000000",
    safe: "#00657d",
    risk: "#a84300",
    distant: "#2d63d8",
  }),
} satisfies Skin;
