import { labelled } from "../../i18n/join";

/** Seven segments in a box 13 wide and 23 high: top, upper right, lower right, bottom, lower left, upper left, middle. */
const segments = [
  "M1.7 1.3 3 0h7l1.3 1.3L10 2.7H3z",
  "M11.7 1.8 13 3.1v6.6L11.7 11l-1.4-1.3V3.1z",
  "M11.7 12 13 13.3v6.6l-1.3 1.3-1.4-1.3v-6.6z",
  "M1.7 21.7 3 20.3h7l1.3 1.4L10 23H3z",
  "M1.3 12l1.4 1.3v6.6l-1.4 1.3L0 19.9v-6.6z",
  "M1.3 1.8l1.4 1.3v6.6L1.3 11 0 9.7V3.1z",
  "M1.7 11.5 3 10.15h7l1.3 1.35L10 12.85H3z",
];

const litSegments: Record<string, string> = {
  0: "012345",
  1: "12",
  2: "01346",
  3: "01236",
  4: "1256",
  5: "02356",
  6: "023456",
  7: "012",
  8: "0123456",
  9: "012356",
  "-": "6",
};

const pitch = 16;
const unlit = segments.join("");
const outline = (sign: string): string =>
  [...(litSegments[sign] ?? "")].map((at) => segments[Number(at)]).join("");

interface CounterProps {
  label: string;
  value: number;
  role: "img" | "timer";
}

/** Three digits, or as many as the value needs. */
export function Counter({ label, value, role }: CounterProps) {
  const text = value < 0 ? `-${String(-value).padStart(2, "0")}` : String(value).padStart(3, "0");
  const width = text.length * pitch - 3;
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both roles take a label.
    <div class="counter" role={role} aria-label={labelled(label, value)} title={label} data-value={value}>
      <svg viewBox={`0 0 ${width} 23`} width={width * 1.15} aria-hidden="true">
        {[...text].map((sign, place) => (
          <g key={place} transform={`translate(${place * pitch})`}>
            <path class="unlit" d={unlit} />
            <path d={outline(sign)} />
          </g>
        ))}
      </svg>
    </div>
  );
}
