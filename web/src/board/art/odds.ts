// Odds must not pass for clues. So the cell stays a covered one, fills from below as the risk grows, and bears a small,
// thin figure with a per cent sign, in the colour of no number.

import { type Pen, write } from "./glyphs";
import type { Look } from "./look";
import type { Palette } from "./palette";
import { newPen } from "./sprites";

/** In CSS pixels. */
const smallestFigures = 16;

/** Only certainty reads 0 or 100. */
export function oddsLabel(probability: number): string {
  const percent = Math.round(probability * 100);
  if (percent === 0 && probability > 0) return "<1";
  if (percent === 100 && probability < 1) return ">99";
  return String(percent);
}

function drawGauge(pen: Pen, label: string, size: number, { safe, risk }: Palette): void {
  const inset = Math.max(1, Math.round(size / 13));
  const side = size - 2 * inset - 1;
  const filled = Math.max(1, Math.round((side * Number(label.replace(/[<>]/, ""))) / 100));
  pen.save();
  pen.beginPath();
  pen.roundRect(inset, inset, side, side, size / 12);
  pen.clip();
  pen.fillStyle = label === "0" ? safe : risk;
  pen.fillRect(0, label === "0" ? 0 : inset + side - filled, size, size);
  pen.restore();
}

function drawFigures(pen: Pen, label: string, size: number): void {
  const height = size * (label.length > 2 ? 0.21 : 0.28);
  const [digits, sign] = [label.length * height * 0.9, height * 0.8];
  const left = (size - digits - sign) / 2;
  const middle = size * 0.46;
  write(pen, label, left + digits / 2, middle, height, 0.16);
  write(pen, "%", left + digits + sign / 2, middle + height * 0.1, height * 0.8, 0.15);
}

/** Keeps a picture of each percentage at one size. */
export class OddsChips {
  private readonly chips = new Map<string, HTMLCanvasElement>();
  readonly size: number;
  readonly look: Look;
  private readonly legible: boolean;

  constructor(size: number, ratio: number, look: Look) {
    this.size = size;
    this.look = look;
    this.legible = size / ratio >= smallestFigures;
  }

  of(probability: number): HTMLCanvasElement {
    const label = oddsLabel(probability);
    let chip = this.chips.get(label);
    if (!chip) {
      const pen = newPen(this.size, this.size);
      this.look.covered(pen, this.size);
      drawGauge(pen, label, this.size, this.look.colours);
      pen.strokeStyle = this.look.colours.coveredInk;
      if (this.legible) drawFigures(pen, label, this.size);
      chip = pen.canvas;
      this.chips.set(label, chip);
    }
    return chip;
  }
}
