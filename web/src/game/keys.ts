import { meantKey } from "../storage/keys";
import { settings } from "../storage/settings";
import { isForTyping } from "../ui/keys";
import { choosePreset, newGame } from "./new-game";
import type { Table } from "./table";
import { mainPresets } from "./wish";

const pressedByKeys = "button, summary, input";

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function spaceCommand(table: Table, byPointer: boolean): (() => void) | null {
  if (table.dealing.value) return null;
  if (table.paused.value) return () => table.setPaused(false);
  return byPointer && !settings.value.keysAtPointer ? () => newGame(table) : null;
}

function commandFor(event: KeyboardEvent, table: Table, byPointer: boolean): (() => void) | null {
  const key = meantKey(event);
  if (event.altKey || document.querySelector("dialog[open]")) return null;
  if (isForTyping(event.target) && !/^F\d/.test(event.key)) return null;
  if (event.ctrlKey || event.metaKey) return event.key.toLowerCase() === "z" ? () => table.undo() : null;
  // Whatever they are bound to, these still press the control that has the focus.
  if ((event.key === " " || event.key === "Enter") && isOn(event, pressedByKeys)) return null;
  if (key === "F2") return () => newGame(table);
  if (key === " ") return spaceCommand(table, byPointer);
  if (key === "p") return () => table.setPaused(!table.paused.value);
  if (key === "u") return () => table.undo();
  const preset = mainPresets[Number(key) - 1];
  return preset ? () => choosePreset(table, preset) : null;
}

/** Returns the function that unbinds them. */
export function bindKeys(table: Table): () => void {
  const unbind = new AbortController();
  const { signal } = unbind;
  // Space restarts only while the pointer was last used on the board. After any key or control, the focus may
  // have slipped from something that the player still means to press.
  let byPointer = table.finished.value !== null;
  const notePointer = (event: Event): void => {
    byPointer = isOn(event, ".board-surface");
  };
  const noteKey = ({ key }: KeyboardEvent): void => {
    byPointer &&= key === " ";
  };
  const press = (event: KeyboardEvent): void => {
    const command = event.defaultPrevented ? null : commandFor(event, table, byPointer);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command();
  };
  document.addEventListener("pointerdown", notePointer, { signal, capture: true });
  document.addEventListener("keydown", noteKey, { signal, capture: true });
  document.addEventListener("keydown", press, { signal });
  return () => unbind.abort();
}
