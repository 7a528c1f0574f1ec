import { useLayoutEffect } from "preact/hooks";
import type { BoardView } from "../board/types";
import { useBoard } from "../board/use-board";
import type { Game } from "../engine/game";

/** A board to look at. `onView` is called once, when its view is there. Another game keeps the view. */
export function Board({ game, onView }: { game: Game; onView?: (view: BoardView) => void }) {
  const { well, view } = useBoard(game);
  useLayoutEffect(() => view && onView?.(view), [view]);
  const { width, height } = game.board;
  return <div class="viewer-board" style={{ "--shape": width / height }} ref={well} />;
}
