import { signal } from "@preact/signals";
import { EngineError } from "../engine/module";
import { describeError } from "../i18n/errors";
import { labelled } from "../i18n/join";
import { names } from "../i18n/names";
import { Button } from "./button";
import { Icon, icons } from "./icon";

interface Notice {
  text: string;
  /** A problem stays until it is dismissed; anything else leaves by itself unless it has an action. */
  problem?: boolean;
  /** For a problem that cost nothing, such as a refused file: it leaves by itself too, but later. */
  passing?: boolean;
  /** It tells of a wait, and its action is the only way out. So it cannot be dismissed. */
  lasting?: boolean;
  action?: { label: string; run: () => void };
}

const shownMs = 4000;
const mostShown = 3;
const notices = signal<Notice[]>([]);

/** Returns the function that takes the notice away. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): () => void {
  const notice = { text, ...options };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice].slice(-mostShown);
  if (!notice.problem && !notice.action) setTimeout(dismiss, shownMs, notice);
  if (notice.passing) setTimeout(dismiss, 3 * shownMs, notice);
  return () => dismiss(notice);
}

/** What mends an error, if one click can. */
export const remedyFor = (error: unknown): Notice["action"] =>
  error instanceof EngineError && error.code === "page-outdated"
    ? { label: names().reload, run: () => location.reload() }
    : undefined;

export function notifyError(error: unknown): () => void {
  return notify(describeError(error), { problem: true, action: remedyFor(error) });
}

/** `what` names the input that was refused. */
export function notifyRefusal(error: unknown, what?: string): () => void {
  const sentence = describeError(error);
  return notify(what ? labelled(what, sentence) : sentence, {
    problem: true,
    passing: true,
    action: remedyFor(error),
  });
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice" role={notice.problem ? "alert" : "status"}>
          <Icon path={notice.problem ? icons.warning : icons.check} />
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          {!notice.lasting && (
            <Button kind="quiet" icon={icons.close} label={names().close} onClick={() => dismiss(notice)} />
          )}
        </div>
      ))}
    </div>
  );
}
