// Which table is shown. It lives in the address, so that a table can be linked to.

import {
  deviceNames,
  levelNames,
  orderNames,
  periodNames,
  type RankedMode,
  rankedModeNames,
  type SeriesOrder,
  seriesOrderNames,
} from "../server/generated/protocol";
import { hrefOf } from "../ui/route";

export const pageSize = 25;
const maxOffset = 1_000_000;

/** Of the page that holds this rank. */
export const offsetOf = (rank: number): number => rank - 1 - ((rank - 1) % pageSize);

export const playerHref = (player: string): string => hrefOf("leaderboard", { player });

export const allOrders = [...orderNames, ...seriesOrderNames];

export const isSeriesOrder = (order: string): order is SeriesOrder =>
  seriesOrderNames.some((name) => name === order);

/** What the player plays. Their board may have no tables. */
export interface Usual {
  level?: string;
  mode: RankedMode;
}

export function readQuery(params: URLSearchParams, usual: Usual) {
  const among = <T extends string>(allowed: readonly T[], wanted: string | null | undefined) =>
    allowed.find((value) => value === wanted);
  const offset = Math.min(Math.max(0, Number.parseInt(params.get("offset") ?? "", 10) || 0), maxOffset);
  return {
    level: among(levelNames, params.get("level") ?? usual.level) ?? "expert",
    mode: among(rankedModeNames, params.get("mode")) ?? (params.has("level") ? "classic" : usual.mode),
    period: among(periodNames, params.get("period")) ?? "all",
    order: among(allOrders, params.get("order")) ?? "time",
    device: among(deviceNames, params.get("device")) ?? ("" as const),
    flagless: params.get("flagless") === "true",
    offset: offsetOf(offset + 1),
  };
}

export type Query = ReturnType<typeof readQuery>;

/** What is empty, false or 0 is left out. */
export function writeQuery(query: Query): Record<string, string> {
  return Object.fromEntries(
    Object.entries(query).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])),
  );
}
