// Soft, rounded tiles. This skin comes with the page.

import { write } from "../art/glyphs";
import { fillPath, fillRounded, hairline, type Look, type Skin, spikedMine } from "../art/look";
import type { Palette } from "../art/palette";

interface Colours extends Palette {
  /** The top of a covered cell, and its lip. */
  shine: string;
  shade: string;
  grid: string;
}

function lookOf(colours: Colours): Look {
  const ground: Look["open"] = (pen, size, fill) => {
    pen.fillStyle = colours.grid;
    pen.fillRect(0, 0, size, size);
    fillRounded(pen, fill, box(size), size * (fill === colours.shade ? 0.13 : 0.06));
  };
  return {
    colours,
    open: ground,
    covered(pen, size) {
      ground(pen, size, colours.shade);
      const face = pen.createLinearGradient(0, 0, 0, size);
      face.addColorStop(0, colours.shine);
      face.addColorStop(0.8, colours.covered);
      fillRounded(pen, face, box(size, Math.round(size / 15)), size * 0.13);
    },
    digit(pen, digit, size) {
      const middle = (size - (hairline(size) % 2)) / 2;
      write(pen, String(digit), middle, middle, (size * 15) / 32, 0.22);
    },
    flag(pen, ink) {
      fillPath(pen, colours.flag, "M12 6.5c4-1.5 6.5 2.5 12.5 1l-2.8 4.6 2.8 4.4c-6 1.5-8.5-2.5-12.5-1Z");
      fillRounded(pen, ink, [10, 5.5, 2.4, 19], 1.2);
      fillRounded(pen, ink, [7, 22.6, 9.5, 2.4], 1.2);
    },
    mine: (pen) => spikedMine(pen, colours, 2),
  };
}

/** A cell without the lines of the grid. */
function box(size: number, lip = 0): [number, number, number, number] {
  const gap = hairline(size);
  return [gap >> 1, gap >> 1, size - gap, size - gap - lip];
}

export default {
  light: lookOf({
    covered: "#a9bfdc",
    shine: "#bccee6",
    shade: "#8ba4c7",
    open: "#fafbfd",
    grid: "#dde4ee",
    numbers: ["#1a62d6", "#17803d", "#d32735", "#5b34b8", "#9c4a0a", "#087b8a", "#1d2636", "#667085"],
    ink: "#1d2636",
    coveredInk: "#1d2636",
    flag: "#d91f2e",
    blast: "#f2545b",
    burst: "#ffd84d",
    safe: "#8fdcb4",
    risk: "#f59c8c",
    distant: "#9fb6d5",
  }),
  dark: lookOf({
    covered: "#465672",
    shine: "#546685",
    shade: "#35425a",
    open: "#1b212c",
    grid: "#11151d",
    numbers: ["#6cb2ff", "#62d487", "#ff7d82", "#bb9cff", "#ffb454", "#4fd8dd", "#f1f4f9", "#9aa6b8"],
    ink: "#f1f4f9",
    coveredInk: "#f1f4f9",
    flag: "#ff6b6b",
    blast: "#d92d3a",
    burst: "#ff9a3d",
    safe: "#1f6f52",
    risk: "#a2443f",
    distant: "#414f69",
  }),
} satisfies Skin;
