import { useState } from "preact/hooks";
import { EngineError } from "../../engine/module";
import { describeError } from "../../i18n/errors";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Field } from "../../ui/fields";
import { draft } from "./draft";
import { readPosition } from "./transfer";
import { analysisWords } from "./words";

/** Text to copy or to correct, and why it was refused. */
export interface Sheet {
  text: string;
  error?: unknown;
}

export const lacksMineCount = (error: unknown): boolean =>
  error instanceof EngineError && error.code === "missing-mine-count";

export function TextDialog({ sheet, onClose }: { sheet: Sheet; onClose: () => void }) {
  const words = analysisWords();
  const [error, setError] = useState(sheet.error);
  const [asksMines, setAsksMines] = useState(lacksMineCount(error));
  const load = async (form: FormData): Promise<void> => {
    try {
      const mines = form.get("mines") ? Number(form.get("mines")) : undefined;
      draft.change(await readPosition(new Blob([form.get("text") ?? ""]), mines));
      onClose();
    } catch (refusal) {
      setError(refusal);
      if (lacksMineCount(refusal)) setAsksMines(true);
    }
  };
  return (
    <Dialog title={words.textTitle} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          load(new FormData(event.currentTarget));
        }}
      >
        <Field label={words.textHelp}>
          <textarea
            class="analysis-text"
            name="text"
            rows={10}
            wrap="off"
            spellcheck={false}
            defaultValue={sheet.text}
          />
        </Field>
        {error !== undefined && (
          <p class="problem" role="alert">
            {describeError(error)}
          </p>
        )}
        {asksMines && (
          <Field label={words.mines}>
            <input name="mines" type="number" min={0} inputMode="numeric" autofocus />
          </Field>
        )}
        <Button kind="primary" submit>
          {words.load}
        </Button>
      </form>
    </Dialog>
  );
}
