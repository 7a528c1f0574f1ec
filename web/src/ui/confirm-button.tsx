import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./button";

/** Longer than a double click or tap takes. */
export const doubleClickMs = 600;

interface ConfirmButtonProps {
  icon?: string;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** For what cannot be undone. It waits a moment, so that the click or key that brought it up cannot also press it. */
export function ConfirmButton({ disabled, ...props }: ConfirmButtonProps) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, doubleClickMs, true);
    return () => clearTimeout(timer);
  }, []);
  return <Button kind="danger" once disabled={disabled || !armed} {...props} />;
}
