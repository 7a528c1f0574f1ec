import "uplot/dist/uPlot.min.css";
import "./plot.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { language } from "../i18n/language";
import { theme } from "../ui/theme";

export interface Series {
  values: (number | null)[];
  look: "steps" | "dots" | "line";
}

export interface PlotData {
  xs: number[];
  series: Series[];
  /** Room to leave on the axes, which then start at 0. */
  extent?: { x: number; y: number };
}

interface PlotProps {
  /** Says what the plot shows, to those who cannot see it. */
  label: string;
  /** Memoize it: the plot is made anew when it changes. */
  data: PlotData;
  height: number;
  /** Where to draw an upright line, as a share of the width. */
  marker?: number;
  /** The caption of the point under the pointer. */
  describe: (index: number) => string;
  onPick: (index: number, x: number) => void;
}

/** Beyond this many, dots shrink so that they do not merge. */
const sparseDots = 400;

function seriesOptions({ look, values }: Series, colour: (name: string) => string): uPlot.Series {
  if (look === "dots") {
    const size = values.length > sparseDots ? 2.5 : 6;
    const fill = colour("--border-strong");
    return { stroke: fill, paths: () => null, points: { show: true, size, width: 0, fill } };
  }
  const line = { stroke: colour("--accent"), width: 2, points: { show: false } };
  return look === "line"
    ? line
    : { ...line, fill: colour("--accent-soft"), paths: uPlot.paths.stepped?.({ align: 1 }) };
}

function optionsOf({ series, extent, xs }: PlotData, element: HTMLElement) {
  const style = getComputedStyle(element);
  const colour = (name: string): string => style.getPropertyValue(name);
  const tick = new Intl.NumberFormat(language.value, { notation: "compact", maximumSignificantDigits: 4 });
  const axis: uPlot.Axis = {
    stroke: colour("--muted"),
    font: `11px ${style.fontFamily}`,
    grid: { stroke: colour("--border"), width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map((split) => tick.format(split)),
  };
  const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);
  return {
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    padding: [8, 12, 0, 0],
    scales: {
      x: { time: false, range: extent ? [0, extent.x || 1] : [0.5, xs.length + 0.5] },
      y: extent ? { range: [0, extent.y || 1] } : {},
    },
    axes: [
      { ...axis, size: 22, ...(!extent && { incrs: wholeSteps }) },
      { ...axis, size: 42, space: 26 },
    ],
    series: [{}, ...series.map((one) => seriesOptions(one, colour))],
  } satisfies Partial<uPlot.Options>;
}

export function Plot(props: PlotProps) {
  const { label, data, height, marker } = props;
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (marker !== undefined) frame.current?.style.setProperty("--marker", String(marker));
  }, [marker]);
  useEffect(() => {
    const element = frame.current as HTMLElement;
    const caption = Object.assign(document.createElement("div"), { className: "plot-caption" });
    const setCursor = ({ cursor: { idx } }: uPlot): void => {
      caption.textContent = typeof idx === "number" ? latest.current.describe(idx) : "";
    };
    const options = {
      ...optionsOf(data, element),
      width: element.clientWidth,
      height,
      hooks: { setCursor: [setCursor] },
    };
    const plot = new uPlot(options, [data.xs, ...data.series.map((one) => one.values)], element);
    plot.over.append(caption);
    plot.over.onclick = ({ clientX }) => {
      const left = clientX - plot.over.getBoundingClientRect().left;
      latest.current.onPick(plot.posToIdx(left), plot.posToVal(left, "x"));
    };
    const resizing = new ResizeObserver(() => {
      if (element.clientWidth !== plot.width) plot.setSize({ width: element.clientWidth, height });
    });
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [data, height, theme.value, language.value]);
  return (
    <div
      ref={frame}
      class={`plot ${marker === undefined ? "" : "marked"}`}
      style={{ height: `${height}px` }}
      role="img"
      aria-label={label}
    />
  );
}
