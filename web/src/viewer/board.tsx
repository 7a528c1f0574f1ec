import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView } from "../board/types";
import { createBoardView } from "../board/view";
import type { Game } from "../engine/game";
import { onChange } from "../storage/on-change";
import { settings } from "../storage/settings";
import { theme } from "../ui/theme";

/** A board to look at. `onView` is called once, when its view is there. Another game keeps the view. */
export function Board({ game, onView }: { game: Game; onView?: (view: BoardView) => void }) {
  const container = useRef<HTMLDivElement>(null);
  const shown = useRef<BoardView>(null);
  useLayoutEffect(() => shown.current?.show(game), [game]);
  useLayoutEffect(() => {
    const { tapAction, longPressMs } = settings.value;
    const options = { theme: theme.value, tapAction, longPressMs, cellSize: null, turn: false };
    const view = createBoardView(container.current as HTMLElement, options);
    view.show(game);
    shown.current = view;
    onView?.(view);
    const unsubscribe = onChange(theme, (name) => view.configure({ theme: name }));
    return () => {
      unsubscribe();
      view.destroy();
    };
  }, []);
  const { width, height } = game.board;
  return <div class="viewer-board" style={{ "--shape": width / height }} ref={container} />;
}
