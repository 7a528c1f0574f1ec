import type { BoardView } from "../board/types";
import type { Table } from "../game/table";
import { Store, useStore } from "../storage/store";
import { lazy } from "../ui/lazy";

const Race = lazy(() => import("../viewer/race"));

const key = "sapper.ghost";

/** The text of the `.sapper` file that this tab is racing against. It outlasts a reload, where storage allows. */
export function ghostStore(): Store<string | null> {
  const ghost = new Store<string | null>(null);
  try {
    ghost.set(sessionStorage.getItem(key));
  } catch {
    return ghost;
  }
  ghost.subscribe((file) => {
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
  ghost: Store<string | null>;
}

export function Ghost({ ghost, ...props }: GhostProps) {
  const file = useStore(ghost);
  return file ? <Race {...props} ghost={file} onStop={() => ghost.set(null)} /> : null;
}
