import { type Signal, signal } from "@preact/signals";
import type { BoardView } from "../board/types";
import type { Table } from "../game/table";
import { onChange } from "../storage/on-change";
import { lazy } from "../ui/lazy";

const Race = lazy(() => import("../viewer/race"));

const key = "sapper.ghost";

/** The text of the `.sapper` file that this tab is racing against. It outlasts a reload, where storage allows. */
export function ghostStore(): Signal<string | null> {
  const ghost = signal<string | null>(null);
  try {
    ghost.value = sessionStorage.getItem(key);
  } catch {
    return ghost;
  }
  onChange(ghost, (file) => {
    sessionStorage.removeItem(key);
    try {
      if (file) sessionStorage.setItem(key, file);
    } catch {
      // The race goes on, until a reload.
    }
  });
  return ghost;
}

interface GhostProps {
  table: Table;
  view: BoardView;
  ghost: Signal<string | null>;
}

export function Ghost({ ghost, ...props }: GhostProps) {
  const file = ghost.value;
  return file ? (
    <Race
      {...props}
      ghost={file}
      onStop={() => {
        ghost.value = null;
      }}
    />
  ) : null;
}
