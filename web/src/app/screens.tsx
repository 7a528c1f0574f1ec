// The table of screens. All but the game load when first shown, each by itself, so that one which fails to leaves the
// others within reach.

import type { ComponentChild } from "preact";
import type { BoardView } from "../board/types";
import { raceAt, wantedRace } from "../game/racing";
import { NoHelp } from "../game/screen/help";
import { GameScreen } from "../game/screen/screen";
import type { Table } from "../game/table";
import { lazy } from "../ui/lazy";
import type { ScreenName, ScreenProps } from "../ui/route";
import type { Wiring } from "./wiring";

const StudyPanel = lazy(() => import("../study/panel"), NoHelp);
const GuessesLine = lazy(() => import("../viewer/guesses-line"));
const RaceCard = lazy(() => import("../viewer/race"));
const Analysis = lazy(() => import("../study/screen"));
const Daily = lazy(() => import("../learn/daily/screen"));
const Learn = lazy(() => import("../learn/screen"));
const Rooms = lazy(() => import("../rooms/screen"));
const Viewer = lazy(() => import("../viewer/screen"));
const History = lazy(() => import("./history"));
const Leaderboard = lazy(() => import("../leaderboard/screen"));

interface Setting extends ScreenProps {
  wiring: Wiring;
  /** Undefined until it is set. */
  table: Table | undefined;
}

function Ghost({ table, view }: { table: Table; view: BoardView }) {
  return wantedRace.value || raceAt(table) ? <RaceCard table={table} view={view} /> : null;
}

const screens: Record<ScreenName, (setting: Setting) => ComponentChild> = {
  game: ({ table, wiring }) =>
    table && (
      <GameScreen
        table={table}
        StudyPanel={StudyPanel}
        GuessesLine={GuessesLine}
        ranking={wiring.ranking.value}
        companion={(view) => <Ghost table={table} view={view} />}
        onReview={({ replay }) => wiring.watch({ replay })}
        onAnalyse={wiring.analyse}
      />
    ),
  daily: ({ params, table, wiring }) =>
    table && <Daily params={params} main={table} onReview={(replay) => wiring.watch({ replay })} />,
  learn: ({ params, table }) => table && <Learn params={params} main={table} />,
  analysis: ({ params }) => <Analysis params={params} />,
  review: ({ params, wiring: { findSource, openFiles, playFrom, race, analyse } }) => (
    <Viewer params={params} {...{ findSource, openFiles, playFrom, race, analyse }} />
  ),
  rooms: ({ params }) => <Rooms params={params} />,
  history: ({ wiring }) => <History openFiles={wiring.openFiles} />,
  leaderboard: ({ params }) => <Leaderboard params={params} />,
};

export function Screen({ screen, ...setting }: Setting & { screen: ScreenName }) {
  return screens[screen](setting);
}
