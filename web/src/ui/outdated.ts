// A page that stays open while its host is upgraded asks for files that are gone. Only a reload mends that.

import { EngineError, pageOutdated } from "../engine/module";
import { notifyError } from "./notices";

const patienceMs = 3000;

/** The host answers, and its page starts from another script than this one did. */
async function isOutdated(): Promise<boolean> {
  const entry = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const response = await fetch(location.pathname, {
    cache: "no-store",
    signal: AbortSignal.timeout(patienceMs),
  });
  return response.ok && !(await response.text()).includes(entry);
}

/** The error for a part of the page that could not be loaded. If the page is outdated, Reload is offered too. */
export async function explainMissing(cause: unknown): Promise<EngineError> {
  if (!(await isOutdated().catch(() => false))) return new EngineError("engine-failed", String(cause));
  const error = pageOutdated();
  notifyError(error);
  return error;
}
