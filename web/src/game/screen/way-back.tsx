import { signal } from "@preact/signals";
import { words } from "../../i18n/en/game";
import { Button } from "../../ui/button";
import { goBack } from "../new-game";
import type { Table } from "../table";

const never = signal(false);
const swapIcon = "M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7";

/**
 * Shows for as long as an unfinished game has been left: in words among the tools or, where those are docked,
 * as an icon beside the face.
 */
export function WayBackButton({ table, docked = false }: { table: Table; docked?: boolean }) {
  const { wayBack } = table;
  if (!(wayBack?.open ?? never).value || !wayBack) return null;
  const name = words().backToGame;
  return (
    <Button
      class={docked ? "docked-only" : "undocked-only way-back"}
      kind="quiet"
      icon={swapIcon}
      {...(docked ? { label: name } : { children: name })}
      once
      onClick={() => goBack(table, wayBack)}
    />
  );
}
