// Which table is shown. It lives in the address, so that a table can be linked to.

import { deviceNames, levelNames, modeNames, orderNames, periodNames } from "../server/generated/protocol";
import { hrefOf } from "../ui/route";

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
    level: among(levelNames, params.get("level") ?? usualLevel) ?? "expert",
    mode: among(modeNames, params.get("mode")) ?? "classic",
    period: among(periodNames, params.get("period")) ?? "all",
    order: among(orderNames, params.get("order")) ?? "time",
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
