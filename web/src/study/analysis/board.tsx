import { useLayoutEffect, useRef } from "preact/hooks";
import { boardOptions } from "../../board/options";
import { bounds } from "../../board/rect";
import type { BoardInput, BoardOptions, BoardSource, BoardView } from "../../board/types";
import { createBoardView } from "../../board/view";
import type { Position, Rect } from "../../engine/types";
import { onChange } from "../../storage/on-change";
import { settings } from "../../storage/settings";
import { theme } from "../../ui/theme";
import { draft } from "./draft";

export function sourceOf(position: Position): BoardSource {
  let undrawn: Rect | null = bounds(position);
  return {
    board: position,
    tiles: () => position.tiles,
    pressed: () => null,
    takeChanges() {
      const changes = undrawn;
      undrawn = null;
      return changes;
    },
  };
}

/** Never on its side, since the answer names rows and columns. */
const options = (): BoardOptions => ({ ...boardOptions(), tapAction: "dig", turn: false });

/** Shows the draft. */
export function DraftBoard({ input, onView }: { input: BoardInput; onView: (view: BoardView) => void }) {
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = createBoardView(container.current as HTMLElement, options(), input);
    const show = (): void => view.show(sourceOf(draft.position));
    const configure = (): void => view.configure(options());
    const subscriptions = [onChange(draft, show), onChange(theme, configure), onChange(settings, configure)];
    show();
    onView(view);
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      view.destroy();
    };
  }, []);
  return <div class="analysis-board" ref={container} />;
}
