import "./copy-field.css";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { icons } from "./icon";

interface CopyFieldProps {
  label: string;
  value: string;
  /** The button's words, before and after. */
  actions: { copy: string; copied: string };
  disabled?: boolean;
}

/** Text to take away. */
export function CopyField({ label, value, actions, disabled }: CopyFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    field.current?.select();
    // There is no `navigator.clipboard` on a plain http: host.
    if (document.execCommand("copy")) setCopied(value);
  };
  return (
    <div class="copy-field">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button
        kind="primary"
        icon={copied === value ? icons.check : undefined}
        disabled={disabled}
        onClick={copy}
      >
        {copied === value ? actions.copied : actions.copy}
      </Button>
    </div>
  );
}
