export type Mood = "calm" | "pressing" | "won" | "lost";

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** On a 32×32 grid: what is filled, and what is drawn as a line. */
const features: Record<Mood, { filled: string; lines: string }> = {
  calm: { filled: dot(11.3, 13, 1.8) + dot(20.7, 13, 1.8), lines: "M10 19.3c2.7 4.5 9.3 4.5 12 0" },
  pressing: { filled: dot(11, 12.5, 2.3) + dot(21, 12.5, 2.3), lines: dot(16, 21.5, 2.8) },
  won: {
    filled: "M6.5 11h8.3v2.6c0 4.6-8.3 4.6-8.3 0zM17.2 11h8.3v2.6c0 4.6-8.3 4.6-8.3 0z",
    lines: "M3.4 12.8l3-1.1h19.2l3 1.1M11 21.5c3 3 8 2.6 10.5-.8",
  },
  lost: {
    filled: "",
    lines: "M9 10.8l4.2 4.2m0-4.2L9 15M18.8 10.8 23 15m0-4.2L18.8 15M10.8 23c2.6-3.7 7.8-3.7 10.4 0",
  },
};

export function Face({ mood }: { mood: Mood }) {
  const { filled, lines } = features[mood];
  return (
    <svg class="face" viewBox="0 0 32 32" aria-hidden="true" data-mood={mood}>
      <circle cx="16" cy="16" r="14.5" />
      <path class="filled" d={filled} />
      <path class="lines" d={lines} />
    </svg>
  );
}
