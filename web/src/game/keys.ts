import type { BoardView } from "../board/types";
import { mainPresets } from "./level";
import { choosePreset, newGame } from "./new-game";
import type { Table } from "./table";

const typing = "input:not([type=radio], [type=checkbox]), textarea, select";
const pressedBySpace = "button, summary, [type=checkbox]";

function commandFor(event: KeyboardEvent, table: Table, view: BoardView): (() => void) | null {
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  const key = event.key.toLowerCase();
  if (event.altKey || document.querySelector("dialog[open]")) return null;
  if (key === "f2") return () => newGame(table);
  if (within(typing)) return null;
  if (event.ctrlKey || event.metaKey) return key === "z" ? () => table.undo() : null;
  if (key === " ") return view.keyboardCursorInUse || within(pressedBySpace) ? null : () => newGame(table);
  if (key === "p") return () => table.setPaused(!table.paused.get());
  if (key === "u") return () => table.undo();
  const preset = mainPresets[Number(key) - 1];
  return preset ? () => choosePreset(table, preset) : null;
}

/** Returns the function that unbinds them. */
export function bindKeys(table: Table, view: BoardView): () => void {
  const listener = (event: KeyboardEvent): void => {
    const command = event.defaultPrevented ? null : commandFor(event, table, view);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command();
  };
  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}
