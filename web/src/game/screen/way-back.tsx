import { Store, useStore } from "../../storage/store";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icon";
import { goBack } from "../new-game";
import type { Table } from "../table";
import { words } from "../words";

const never = new Store(false);

/** Shows for as long as an unfinished game has been left. */
export function WayBackButton({ table }: { table: Table }) {
  const { wayBack } = table;
  if (!useStore(wayBack?.open ?? never) || !wayBack) return null;
  const label = words().backToGame;
  return (
    <Button
      class="way-back"
      kind="quiet"
      icon={icons.undo}
      label={label}
      once
      onClick={() => goBack(table, wayBack)}
    >
      <span>{label}</span>
    </Button>
  );
}
