// All that needs the server. A browser with no name loads none of it before the first click.

import type { Signal } from "@preact/signals";
import { account } from "../account/account";
import type { Ranking } from "../game/hooks";
import type { Table } from "../game/table";
import { connect } from "../leaderboard/ranking";
import { loaded } from "../ui/lazy";

/** Sync waits for `begun` even where there is a name, and for a name even then. */
export function goOnline(table: Table, ranking: Signal<Ranking | null>, begun: Promise<unknown>): void {
  connect(ranking);
  const named = new Promise((resolve) => account.subscribe(({ token }) => token && resolve(token)));
  const load = (): void =>
    void loaded(import("./syncing")).then(
      ({ startSync }) => startSync(table),
      () => addEventListener("online", load, { once: true }),
    );
  Promise.all([named, begun]).then(load);
}
