import { settings } from "../storage/settings";
import { theme } from "../ui/theme";
import type { BoardOptions } from "./types";

/** As the player has set them. */
export function boardOptions(): BoardOptions {
  const { tapAction, longPressMs, cellSize } = settings.value;
  return { theme: theme.value, tapAction, longPressMs, cellSize };
}
