import type { Theme } from "../types";

export interface Palette {
  covered: string;
  /** The lit and the shaded edges of a covered cell. */
  shine: string;
  shade: string;
  open: string;
  grid: string;
  /** For 1 to 8. */
  numbers: readonly string[];
  /** Mines, question marks and the flag's pole. */
  ink: string;
  flag: string;
  blast: string;
  /** Covered cells from afar, where no bevel tells them from open ones. */
  distant: string;
}

export const palettes: Record<Theme, Palette> = {
  classic: {
    covered: "#c0c0c0",
    shine: "#ffffff",
    shade: "#808080",
    open: "#c0c0c0",
    grid: "#808080",
    numbers: ["#0000ff", "#007b00", "#e60000", "#000080", "#800000", "#007b7b", "#000000", "#6b6b6b"],
    ink: "#000000",
    flag: "#f00000",
    blast: "#ff0000",
    distant: "#8e8e8e",
  },
  light: {
    covered: "#a9bfdc",
    shine: "#bccee6",
    shade: "#8ba4c7",
    open: "#fafbfd",
    grid: "#dde4ee",
    numbers: ["#1a62d6", "#17803d", "#d32735", "#5b34b8", "#9c4a0a", "#087b8a", "#1d2636", "#667085"],
    ink: "#1d2636",
    flag: "#d91f2e",
    blast: "#f2545b",
    distant: "#9fb6d5",
  },
  dark: {
    covered: "#465672",
    shine: "#546685",
    shade: "#35425a",
    open: "#1b212c",
    grid: "#11151d",
    numbers: ["#6cb2ff", "#62d487", "#ff7d82", "#bb9cff", "#ffb454", "#4fd8dd", "#f1f4f9", "#9aa6b8"],
    ink: "#f1f4f9",
    flag: "#ff6b6b",
    blast: "#d92d3a",
    distant: "#414f69",
  },
};

export type Rgb = readonly [red: number, green: number, blue: number];

function rgb(colour: string): Rgb {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function mix(from: string, to: string, share: number): Rgb {
  const [a, b] = [rgb(from), rgb(to)];
  const channel = (index: 0 | 1 | 2): number => Math.round(a[index] + (b[index] - a[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** One colour for each tile, for cells too small for a picture. */
export function distantColours(theme: Theme): Rgb[] {
  const { open, numbers, distant, flag, ink, blast } = palettes[theme];
  return [
    rgb(open),
    ...numbers.map((number) => mix(open, number, 0.22)),
    rgb(distant),
    mix(distant, flag, 0.8),
    rgb(distant),
    mix(distant, ink, 0.6),
    rgb(blast),
    mix(open, flag, 0.5),
  ];
}
