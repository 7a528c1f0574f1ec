import { useLayoutEffect, useRef } from "preact/hooks";
import { boardOptions } from "../board/options";
import type { BoardInput, BoardOptions, BoardView } from "../board/types";
import { createBoardView, naturalSize } from "../board/view";
import type { RoomBoard } from "../engine/room-board";
import { onChange } from "../storage/on-change";
import { settings } from "../storage/settings";
import { theme } from "../ui/theme";

interface PaneProps {
  board: RoomBoard;
  input?: BoardInput;
  /** Is given each new view, and returns what to do before that goes. */
  onView?: (view: BoardView) => () => void;
}

/** A room's board, as large as it needs and the pane allows. */
export function BoardPane({ board, input, onView }: PaneProps) {
  const pane = useRef<HTMLDivElement>(null);
  const well = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [pane.current as HTMLElement, well.current as HTMLElement];
    const options = (): BoardOptions => ({
      ...boardOptions(),
      ...(!input && { cellSize: null, turn: false }),
    });
    const resize = (): void => {
      const { width, height } = naturalSize(board.board, outer.getBoundingClientRect(), options(), !!input);
      Object.assign(inner.style, { width: `${width}px`, height: `${height}px` });
    };
    resize();
    const view = createBoardView(inner, options(), input);
    view.show(board);
    const configure = (): void => {
      resize();
      view.configure(options());
    };
    const observer = new ResizeObserver(resize);
    observer.observe(outer);
    const endings = [
      board.subscribe(() => view.update()),
      onChange(settings, configure),
      onChange(theme, configure),
      onView?.(view),
    ];
    return () => {
      for (const end of endings) end?.();
      observer.disconnect();
      view.destroy();
    };
  }, [board, input]);
  return (
    <div class="party-pane" ref={pane}>
      <div class="well" ref={well} />
    </div>
  );
}
