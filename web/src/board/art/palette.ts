/** The colours that every skin has. Each is `#rrggbb`. */
export interface Palette {
  covered: string;
  open: string;
  /** For 1 to 8. */
  numbers: readonly string[];
  /** For what is drawn on an open cell, such as a mine, and on a covered one, such as a flag's pole or the odds. */
  ink: string;
  coveredInk: string;
  flag: string;
  /** Under the fatal mine, and the star around it. */
  blast: string;
  burst: string;
  /** What a covered cell fills with when its odds show. `coveredInk` must be legible on both. */
  safe: string;
  risk: string;
  /** Covered cells from afar, where no bevel tells them from open ones. */
  distant: string;
}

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
export function distantColours({ open, numbers, distant, flag, ink, blast }: Palette): Rgb[] {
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
