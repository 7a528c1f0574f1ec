import { useStore } from "../../storage/store";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icon";
import { goBack } from "../new-game";
import type { Table } from "../table";
import { words } from "../words";

/** Shows for as long as an unfinished game has been left. */
export function WayBackButton({ table }: { table: Table }) {
  if (!useStore(table.wayBack.open)) return null;
  const label = words().backToGame;
  return (
    <Button class="way-back" kind="quiet" icon={icons.undo} label={label} once onClick={() => goBack(table)}>
      <span>{label}</span>
    </Button>
  );
}
