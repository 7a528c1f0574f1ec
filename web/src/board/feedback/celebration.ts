// What a win looks like. Places are shares of the board as it shows, so that it suits any size.

import { fillStar } from "../art/look";
import { sizeOf } from "../rect";
import { type Effect, easeOut } from "./effect";

const colours = ["#ff5d6c", "#ffc233", "#2fc98a", "#3d9bff", "#a97bff"];
const golds = ["#ffc233", "#ffdf6b", "#f59e0b"];

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** A band of light that crosses the board. */
export const glint: Effect = {
  durationMs: 700,
  draw({ pen, board }, progress) {
    const { width, height } = sizeOf(board);
    const reach = (width + height) / 2;
    const half = 0.22 * reach;
    const middle = progress * (reach + 2 * half) - half;
    const [x, y] = [board.left + middle, board.top + middle];
    const band = pen.createLinearGradient(x - half, y - half, x + half, y + half);
    band.addColorStop(0, "#ffd84d00");
    band.addColorStop(0.5, "#ffd84d80");
    band.addColorStop(1, "#ffd84d00");
    pen.fillStyle = band;
    pen.fillRect(board.left, board.top, width, height);
  },
};

/** Shot from the two lower corners, it slows in the air and flutters down. */
export function confetti(count: number, golden: boolean): Effect {
  const paints = golden ? golds : colours;
  const pieces = Array.from({ length: count }, (_, index) => ({
    side: index % 2,
    colour: paints[index % paints.length] as string,
    across: between(0.05, 0.75),
    up: between(0.55, 1.25),
    spin: between(-14, 14),
    flutter: between(14, 30),
    size: between(3, 5.5),
  }));
  return {
    durationMs: 2000,
    draw({ pen, board, at }, progress) {
      if (progress < 0) return;
      const { width, height } = sizeOf(board);
      const flown = 1 - Math.exp(-7 * progress);
      pen.globalAlpha = Math.min(1, 4 * (1 - progress));
      for (const { side, colour, across, up, spin, flutter, size } of pieces) {
        const sway = 0.015 * Math.sin(0.4 * flutter * progress);
        const x = board.left + width * (Math.abs(side - across * flown) + sway);
        const y = board.bottom - height * (up * flown - 0.75 * progress ** 1.6);
        pen.setTransform(at.ratio, 0, 0, at.ratio, x, y);
        pen.rotate(spin * progress);
        pen.scale(1, Math.cos(flutter * progress));
        pen.fillStyle = colour;
        pen.fillRect(-size, -0.6 * size, 2 * size, 1.2 * size);
      }
      pen.resetTransform();
    },
  };
}

const bursts = [
  [0.5, 0.38],
  [0.22, 0.3],
  [0.78, 0.34],
  [0.35, 0.64],
  [0.68, 0.6],
] as const;

/** Rings of stars, to be set off in turn. */
export const fireworks = (): Effect[] =>
  bursts.map(([across, down], place) => ({
    durationMs: 950,
    draw({ pen, board, at }, progress) {
      if (progress < 0) return;
      const { width, height } = sizeOf(board);
      const radius = Math.min(width, height) * (place === 0 ? 0.36 : 0.24) * easeOut(progress);
      const [x, y] = [board.left + across * width, board.top + (down + 0.08 * progress ** 2) * height];
      const stars = 20;
      for (let star = 0; star < stars; star++) {
        const [angle, reach] = [(2 * Math.PI * star) / stars, star % 2 ? 0.62 * radius : radius];
        pen.setTransform(at.ratio, 0, 0, at.ratio, x + reach * Math.cos(angle), y + reach * Math.sin(angle));
        pen.rotate(angle + 3 * progress);
        const size = (star % 2 ? 8 : 12) * (1 - progress ** 3);
        fillStar(pen, star % 2 ? (colours[place] as string) : "#f9ab00", 5, size, 0.45 * size);
      }
      pen.resetTransform();
    },
  }));
