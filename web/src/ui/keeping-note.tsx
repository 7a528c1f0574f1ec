import type { ComponentChildren } from "preact";
import { words } from "#words/app";
import { gap } from "../i18n/join";
import { clearsAfterAWeek, isPersistent } from "../storage/database";
import { useAnswer } from "./use-answer";

/** For a screen that shows something to lose: what to do, if the browser keeps the right to clear it; else `children`. */
export function KeepingNote({ children }: { children?: ComponentChildren }) {
  const { value: persistent = true } = useAnswer(isPersistent);
  if (persistent) return <>{children}</>;
  const { keeping } = words();
  return clearsAfterAWeek() ? (
    <p>
      <strong>{keeping.afterAWeek}</strong>
      {gap()}
      {keeping.install}
    </p>
  ) : (
    <p class="muted">{keeping.whenFull}</p>
  );
}
