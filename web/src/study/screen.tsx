import "./analysis/analysis.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardView } from "../board/types";
import { EngineError } from "../engine/module";
import { Tile } from "../engine/types";
import { studyIcons } from "../explain/icons";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { download, pickFiles } from "../ui/files";
import { icons } from "../ui/icon";
import { isTaken, useKeys } from "../ui/keys";
import { notifyError } from "../ui/notices";
import { DraftBoard } from "./analysis/board";
import { draft } from "./analysis/draft";
import { blank } from "./analysis/edits";
import { Findings } from "./analysis/findings";
import { Painter } from "./analysis/painter";
import { lacksMineCount, type Sheet, TextDialog } from "./analysis/text-dialog";
import { BoardFields, Brushes, numberTiles } from "./analysis/toolbar";
import { readPosition, writePosition } from "./analysis/transfer";
import { analysisWords } from "./analysis/words";

/** A refusal that the player can put right by editing the text. */
const isCorrectable = (error: unknown): boolean =>
  lacksMineCount(error) || (error instanceof EngineError && "line" in error.figures);

/** Takes a position that is pasted or dropped anywhere, ahead of the page's own handling of drops. */
function useTransfers(load: (source: Blob) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const text = data?.getData("text/plain");
      const source = data?.files[0] ?? (text && !isTaken(event) ? new Blob([text]) : undefined);
      if (!source) return;
      event.preventDefault();
      event.stopPropagation();
      load(source);
    };
    const options = { signal: listening.signal, capture: true };
    window.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    window.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    window.addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);
}

/** Draw, paste or drop a position, and see its odds and its proof. */
export default function AnalysisScreen() {
  const words = analysisWords();
  const position = useStore(draft);
  const [painter] = useState(() => new Painter());
  const [view, setView] = useState<BoardView>();
  const [sheet, setSheet] = useState<Sheet>();

  const load = async (source: Blob | undefined): Promise<void> => {
    if (!source) return;
    try {
      draft.change(await readPosition(source));
      setSheet(undefined);
    } catch (error) {
      if (isCorrectable(error)) setSheet({ text: await source.text(), error });
      else notifyError(error);
    }
  };
  const withFile = (use: (file: Uint8Array<ArrayBuffer>) => void) => () =>
    writePosition(position).then(use, notifyError);
  useTransfers(load);
  useKeys({
    ...Object.fromEntries(numberTiles.map((tile) => [tile, () => painter.brush.set(tile)])),
    ".": () => painter.brush.set(Tile.covered),
    "ctrl+z": () => draft.undo(),
  });

  return (
    <div class="screen fill analysis">
      <div class="analysis-head">
        <div>
          <h1>{words.title}</h1>
          <p class="muted study-aside">{words.help}</p>
        </div>
        <div class="row">
          <Button
            icon={studyIcons.paste}
            onClick={withFile((file) => setSheet({ text: new TextDecoder().decode(file) }))}
          >
            {words.text}
          </Button>
          <Button icon={icons.open} label={words.open} onClick={async () => load((await pickFiles())[0])} />
          <Button
            icon={icons.download}
            label={words.save}
            onClick={withFile((file) => download("position.mine", file))}
          />
          <Button
            icon={icons.undo}
            label={words.undo}
            disabled={!draft.canUndo}
            onClick={() => draft.undo()}
          />
          <Button icon={icons.trash} label={words.clear} onClick={() => draft.change(blank(position))} />
        </div>
      </div>
      <DraftBoard input={painter} onView={setView} />
      <Brushes painter={painter} />
      {view && <Findings view={view} painter={painter} position={position} />}
      <BoardFields position={position} />
      {sheet && <TextDialog key={sheet} sheet={sheet} onClose={() => setSheet(undefined)} />}
    </div>
  );
}
