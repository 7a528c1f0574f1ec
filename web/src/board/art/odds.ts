import { type Pen, write } from "./glyphs";
import { newPen } from "./sprites";

/** Only certainty reads 0 or 100. */
export function oddsLabel(probability: number): string {
  const percent = Math.round(probability * 100);
  if (percent === 0 && probability > 0) return "<1";
  if (percent === 100 && probability < 1) return ">99";
  return String(percent);
}

/** Certain cells are dark with white figures. The rest go from pale green to red, darkening as they go. */
function coloursFor(label: string): [ground: string, figures: string] {
  if (label === "0") return ["#0f7a3a", "#ffffff"];
  if (label === "100") return ["#a3121f", "#ffffff"];
  const share = Number(label.replace(/[<>]/, "")) / 100;
  const hue = 105 * (1 - share) ** 2.2;
  return [`hsl(${hue} ${62 + 30 * Math.sqrt(share)}% ${84 - 20 * Math.sqrt(share)}%)`, "#141922"];
}

function drawChip(pen: Pen, label: string, size: number, legible: boolean): void {
  const [ground, figures] = coloursFor(label);
  const inset = Math.max(1, Math.round(size / 14));
  pen.fillStyle = ground;
  pen.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, size / 9);
  pen.fill();
  pen.strokeStyle = figures;
  if (legible) write(pen, label, size / 2, size / 2, size * (label.length > 2 ? 0.27 : 0.37), 0.18);
}

/** Keeps a picture of each percentage at one size. */
export class OddsChips {
  private readonly chips = new Map<string, HTMLCanvasElement>();
  readonly size: number;
  private readonly legible: boolean;

  constructor(size: number, ratio: number) {
    this.size = size;
    this.legible = size / ratio >= 13;
  }

  of(probability: number): HTMLCanvasElement {
    const label = oddsLabel(probability);
    let chip = this.chips.get(label);
    if (!chip) {
      const pen = newPen(this.size, this.size);
      drawChip(pen, label, this.size, this.legible);
      chip = pen.canvas;
      this.chips.set(label, chip);
    }
    return chip;
  }
}
