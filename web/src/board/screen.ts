import type { Screen } from "./camera";

export function measure(element: HTMLElement): Screen {
  const { width, height } = element.getBoundingClientRect();
  const ratio = devicePixelRatio;
  return { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
}

/** Reports the element's size in device pixels whenever that or the pixel ratio changes. */
export function watchScreen(
  element: HTMLElement,
  signal: AbortSignal,
  report: (screen: Screen) => void,
): void {
  const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const ratio = devicePixelRatio;
    const pixels = exact ? entry.devicePixelContentBoxSize[0] : undefined;
    // Only the browser knows how it snapped the box, but under device emulation its figure ignores the ratio.
    const side = (css: number, snapped = Number.NaN): number =>
      Math.abs(snapped - css * ratio) <= 1 ? snapped : Math.round(css * ratio);
    const { width, height } = entry.contentRect;
    report({ width: side(width, pixels?.inlineSize), height: side(height, pixels?.blockSize), ratio });
  });
  const observe = (): void => {
    observer.disconnect();
    observer.observe(element, { box: exact ? "device-pixel-content-box" : "content-box" });
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, {
      signal,
      once: true,
    });
  };
  observe();
  signal.addEventListener("abort", () => observer.disconnect());
}
