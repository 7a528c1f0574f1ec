// Which table is shown. It lives in the address, so that a table can be linked to.

import { hrefOf } from "../ui/route";
import { devices, levels, modes, orders, periods } from "./api";

export const pageSize = 25;
const maxOffset = 1_000_000;

/** Of the page that holds this rank. */
export const offsetOf = (rank: number): number => rank - 1 - ((rank - 1) % pageSize);

export const playerHref = (player: string): string => hrefOf("leaderboard", { player });

export function readQuery(params: URLSearchParams, usualLevel: string | null) {
  const among = <T extends string>(allowed: readonly T[], wanted: string | null) =>
    allowed.find((value) => value === wanted);
  const offset = Math.min(Math.max(0, Number.parseInt(params.get("offset") ?? "", 10) || 0), maxOffset);
  return {
    level: among(levels, params.get("level") ?? usualLevel) ?? "expert",
    mode: among(modes, params.get("mode")) ?? "classic",
    period: among(periods, params.get("period")) ?? "all",
    order: among(orders, params.get("order")) ?? "time",
    device: among(devices, params.get("device")) ?? ("" as const),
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
