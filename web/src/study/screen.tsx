import "./analysis/analysis.css";
import { useRef, useState } from "preact/hooks";
import { words as analysisWords } from "#words/analysis";
import type { BoardView } from "../board/types";
import { EngineError } from "../engine/module";
import { studyIcons } from "../explain/icons";
import { names } from "../i18n/names";
import { Button } from "../ui/button";
import { pickFiles } from "../ui/files";
import { icons } from "../ui/icon";
import { useKeys } from "../ui/keys";
import { notifyError, notifyRefusal } from "../ui/notices";
import type { ScreenProps } from "../ui/route";
import { Waiting } from "../ui/waiting";
import { useFindings } from "./analysis/answer";
import { useAddress, useTransfers } from "./analysis/arrivals";
import { DraftBoard } from "./analysis/board";
import { Corrector } from "./analysis/corrector";
import { draft } from "./analysis/draft";
import { blank } from "./analysis/edits";
import { FindingsCard } from "./analysis/findings";
import { Painter } from "./analysis/painter";
import { Quiz } from "./analysis/quiz";
import { ShareDialog } from "./analysis/share-dialog";
import { type Sheet, TextDialog } from "./analysis/text-dialog";
import { BoardFields, Brushes } from "./analysis/toolbar";
import { readQuestion, writeText } from "./analysis/transfer";

/** A refusal that the player can put right by editing the text. */
const isCorrectable = (error: unknown): boolean => error instanceof EngineError && "line" in error.figures;

/** Draw, paste or drop a position or a screenshot, and see its answer, odds and proof. */
export default function AnalysisScreen({ params }: ScreenProps) {
  const words = analysisWords();
  const question = draft.value;
  const [painter] = useState(() => new Painter());
  const [view, setView] = useState<BoardView>();
  const [sheet, setSheet] = useState<Sheet>();
  const [sharing, setSharing] = useState(false);
  const [hiddenPicture, setHiddenPicture] = useState<HTMLCanvasElement>();
  const answer = useFindings(question, painter.lastPainted);

  const dismissProblem = useRef<() => void>(null);
  const load = async (source: Blob | undefined): Promise<boolean> => {
    if (!source) return false;
    dismissProblem.current?.();
    try {
      draft.replace(await readQuestion(source));
      setSheet(undefined);
      return true;
    } catch (error) {
      if (isCorrectable(error)) setSheet({ text: await source.text(), error });
      else dismissProblem.current = notifyRefusal(error);
      return false;
    }
  };
  useTransfers(load);
  const arriving = useAddress(params, load);
  useKeys({ "ctrl+z": () => draft.undo() });
  const { position, reading, hideAnswer } = question;
  const showsPicture = reading !== undefined && reading.picture !== hiddenPicture;
  const Card = hideAnswer ? Quiz : FindingsCard;
  const clear = (): void => {
    // The screen has no other way to be rid of the rules that a game brought.
    draft.replace({ position: blank({ ...position, max_number: undefined, cascade: false }) });
    painter.brush.value = painter.brush.value ?? 1;
  };

  return (
    <div class={`screen fill analysis ${arriving ? "arriving" : ""}`}>
      {arriving && <Waiting what={names().loading} />}
      <div class="analysis-head">
        <div>
          <h1>{words.title}</h1>
          <p class="muted study-aside">{words.help}</p>
        </div>
        <div class="row">
          <Button kind="primary" icon={icons.open} onClick={async () => load((await pickFiles())[0])}>
            {words.open}
          </Button>
          <Button
            icon={studyIcons.paste}
            label={words.text}
            onClick={() => writeText(question).then((text) => setSheet({ text }), notifyError)}
          />
          <Button icon={icons.link} label={words.share} onClick={() => setSharing(true)} />
          <Button
            icon={icons.undo}
            label={words.undo}
            disabled={!draft.canUndo}
            onClick={() => draft.undo()}
          />
          <Button icon={icons.trash} label={words.clear} onClick={clear} />
          {reading && (
            <Button
              icon={studyIcons.picture}
              label={words.showPicture}
              pressed={showsPicture}
              onClick={() => setHiddenPicture(showsPicture ? reading.picture : undefined)}
            />
          )}
        </div>
      </div>
      {view && <Card view={view} painter={painter} answer={answer} />}
      <DraftBoard position={position} input={painter} onView={setView} />
      {view && showsPicture ? (
        <Corrector view={view} painter={painter} question={question} reading={reading} />
      ) : (
        !hideAnswer && <Brushes painter={painter} />
      )}
      {!hideAnswer && <BoardFields position={position} />}
      {sheet && <TextDialog key={sheet} sheet={sheet} onClose={() => setSheet(undefined)} />}
      {sharing && (
        <ShareDialog
          question={question}
          found={answer.pending ? undefined : answer.value}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
