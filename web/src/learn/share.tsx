import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { icons } from "../ui/icon";
import { notify } from "../ui/notices";
import { words } from "./words";

interface CopyProps {
  label: string;
  text: string;
  /** Shows the label, not only the icon. */
  prominent?: boolean;
}

export function CopyButton({ label, text, prominent }: CopyProps) {
  const [byHand, setByHand] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      notify(words().copied);
    } catch {
      // A page served over plain HTTP has no clipboard.
      setByHand(true);
    }
  };
  return (
    <>
      <Button
        kind={prominent ? "primary" : "quiet"}
        icon={prominent ? undefined : icons.link}
        label={label}
        onClick={copy}
      >
        {prominent && label}
      </Button>
      {byHand && (
        <Dialog title={label} onClose={() => setByHand(false)}>
          <textarea
            readOnly
            rows={4}
            aria-label={label}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
