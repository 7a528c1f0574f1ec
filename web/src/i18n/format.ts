import { language } from "./language";

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and `toLocaleString` makes one for most calls. */
function formatWith(
  value: number,
  style: "decimal" | "percent",
  leastDecimals: number,
  mostDecimals: number,
): string {
  const key = `${language.value} ${style} ${leastDecimals} ${mostDecimals}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language.value, {
      style,
      minimumFractionDigits: leastDecimals,
      maximumFractionDigits: mostDecimals,
    });
  formats.set(key, format);
  return format.format(value);
}

export function formatNumber(value: number, decimals = 0): string {
  return formatWith(value, "decimal", decimals, decimals);
}

/** "12.345", without the unit. */
export function formatSeconds(milliseconds: number): string {
  return formatNumber(milliseconds / 1000, 3);
}

/** "a, b, c". */
export const formatList = (items: string[]): string =>
  new Intl.ListFormat(language.value, { style: "narrow" }).format(items);

/** Of a share from 0 to 1, with the sign where the language puts it. Zeros after the point are left out. */
export const formatPercent = (share: number, decimals = 0): string =>
  formatWith(share, "percent", 0, decimals);

/** How many of so many equal parts a share fills. A plain floor would give 28 for 100 × 0.29, which is 28.999… */
export const wholeParts = (share: number, parts: number): number => Math.floor(parts * share + 1e-9);

/** A share that reads 100% only once it is whole. */
export const formatProgress = (share: number): string => formatPercent(wholeParts(share, 100) / 100);

/** "0.25×". */
export const formatSpeed = (speed: number): string => `${formatWith(speed, "decimal", 0, 3)}×`;
