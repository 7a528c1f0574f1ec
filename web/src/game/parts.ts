// The lazily loaded parts of the page, by their entry files.

import type { ComponentType } from "preact";
import { lazy, loaded } from "../ui/lazy";
import type { ScreenProps } from "../ui/route";
import type { FinishedGame, PanelProps, Ranking } from "./hooks";

const entries = import.meta.glob([
  "../study/{panel,screen}.tsx",
  "../viewer/{screen.tsx,entry.ts}",
  "../history/{screen.tsx,record.ts}",
  "../leaderboard/{screen,ranking}.tsx",
]);

function part<T>(path: string): Promise<T> {
  return loaded((entries[`../${path}`]?.() as Promise<T>) ?? Promise.reject(new Error(path)));
}

const component = <Props extends object>(path: string) =>
  lazy(() => part<{ default: ComponentType<Props> }>(path));

export const StudyPanel = component<PanelProps>("study/panel.tsx");

export const screens = {
  analysis: component<ScreenProps>("study/screen.tsx"),
  review: component<ScreenProps>("viewer/screen.tsx"),
  history: component<ScreenProps>("history/screen.tsx"),
  leaderboard: component<ScreenProps>("leaderboard/screen.tsx"),
};

export const loadViewer = () =>
  part<{ review(replay: Uint8Array): unknown; openFiles(files: File[]): unknown }>("viewer/entry.ts");
export const loadHistory = () => part<{ record(game: FinishedGame): Promise<unknown> }>("history/record.ts");
export const loadRanking = () => part<{ connect(): Promise<Ranking | null> }>("leaderboard/ranking.tsx");
