import type { Board } from "../engine/types";
import english from "./en/names";
import { formatNumber } from "./format";
import { messages } from "./messages";

/** Words that several screens share. */
export const names = messages("names", english);

/** "30×16 / 99". */
export function describeBoard({ width, height, mines }: Board): string {
  return `${formatNumber(width)}×${formatNumber(height)} / ${formatNumber(mines)}`;
}
