import { signal } from "@preact/signals";

export const screenNames = [
  "game",
  "daily",
  "learn",
  "analysis",
  "review",
  "history",
  "rooms",
  "leaderboard",
] as const;
export type ScreenName = (typeof screenNames)[number];

/** What follows "?" in `#/review?game=7`. */
export interface ScreenProps {
  params: URLSearchParams;
}

function read(): ScreenProps & { screen: ScreenName } {
  const [, name, query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return {
    screen: screenNames.find((known) => known === name) ?? "game",
    params: new URLSearchParams(query),
  };
}

/** Routes live in the fragment, so the page works on any static host under any path. */
export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
});

export function hrefOf(screen: ScreenName, params: Record<string, string> = {}): string {
  const query = String(new URLSearchParams(params));
  return `#/${screen === "game" ? "" : screen}${query && `?${query}`}`;
}

export function navigate(screen: ScreenName, params: Record<string, string> = {}): void {
  location.hash = hrefOf(screen, params);
}

/** Chat programs tend to cut a message at about this length. */
export const isLongLink = (link: string): boolean => link.length > 4000;
