import { EngineError } from "../engine/module";
import { hrefOf } from "../ui/route";
import type { Refusal, Replays, RoomSettings, RoomSummary } from "./protocol";

const patienceMs = 15_000;

export const errorOf = ({ error, message, figures }: Refusal): EngineError =>
  new EngineError(error, message, figures);

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof EngineError && codes.includes(error.code);

async function ask<T>(path: string, body?: object): Promise<T> {
  const posting = body && { method: "POST", body: JSON.stringify(body) };
  const signal = AbortSignal.timeout(patienceMs);
  const response = await fetch(`./api/v1/${path}`, { ...posting, signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer?.error) throw errorOf(answer);
  if (answer && response?.ok) return answer;
  // A static host answers with its own 404, or with the page; a proxy whose server is down, with a 5xx.
  throw response && response.status < 500
    ? new EngineError("rooms-need-a-server", "Rooms need a Sapper server, and this site only serves files.")
    : new EngineError("unreachable", "The server cannot be reached.");
}

const routeOf = (code: string, ending = ""): string => `rooms/${encodeURIComponent(code)}${ending}`;

export const api = {
  about: () => ask<object>("about"),
  create: (settings: RoomSettings) => ask<{ code: string; host_token: string }>("rooms", settings),
  look: (code: string) => ask<RoomSummary>(routeOf(code)),
  replays: (code: string, round: number) => ask<Replays>(routeOf(code, `/replays?round=${round}`)),
};

export const urls = {
  socket: (code: string) =>
    new URL(`./api/v1/${routeOf(code, "/socket")}`, location.href).href.replace("http", "ws"),
  results: (code: string) => `./api/v1/${routeOf(code, "/results.csv")}`,
  qrCode: (code: string, page: string) =>
    `./api/v1/${routeOf(code, `/qr.svg?${new URLSearchParams({ page })}`)}`,
  invitation: (code: string, page: string) => page + hrefOf("rooms", { code }),
};

/** The page's address for other people, and whether they can reach it at all. */
export function publicPage({ network_url }: RoomSummary): { page: string; reachable: boolean } {
  const local = /^(localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/.test(location.hostname);
  if (local && network_url) return { page: network_url, reachable: true };
  return { page: location.origin + location.pathname, reachable: !local };
}

/** "ABCD-EFGH". */
export const spellCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;

/** From a code as it was typed, or from a whole link. */
export const codeIn = (typed: string): string =>
  (/[?&]code=([\w-]+)/.exec(typed)?.[1] ?? typed.normalize("NFKC")).replace(/[^0-9a-z]/gi, "").toUpperCase();
