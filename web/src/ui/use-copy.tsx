import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog";

interface Copying {
  /** False if the text is shown to be copied by hand instead. */
  copy: (text: string) => Promise<boolean>;
  /** To be rendered. */
  byHand: ComponentChild;
}

/** Copies text for a button. A page served over plain HTTP has no clipboard, and gets a dialog of that title. */
export function useCopy(title: string): Copying {
  const [uncopied, setUncopied] = useState("");
  const copy = async (text: string): Promise<boolean> => {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      setUncopied(text);
      return false;
    }
  };
  const byHand = uncopied && (
    <Dialog title={title} onClose={() => setUncopied("")}>
      <textarea
        readOnly
        rows={4}
        aria-label={title}
        value={uncopied}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Dialog>
  );
  return { copy, byHand };
}
