import { words as dailyWords } from "#words/daily";
import type { Streak } from "../../engine/types";
import { formatClock } from "../../game/clock";
import { formatNumber, wholeParts } from "../../i18n/format";
import { hrefOf } from "../../ui/route";
import type { FactOf } from "../facts";
import { CopyButton } from "../share";
import { daysWith } from "./streak";

type Result = FactOf<"daily">;

const squares = 10;

export function describeResult({ won, time_ms, cleared, paused }: Result): string {
  const text = dailyWords();
  const percent = formatNumber(wholeParts(cleared, 100));
  return (
    (won ? text.wonIn({ time: formatClock(time_ms) }) : text.lostAt({ percent })) +
    (won && paused ? text.withPause : "")
  );
}

/** It tells how far the player came, and nothing of where. */
function textToShare(result: Result, streak: number): string {
  const filled = wholeParts(result.cleared, squares);
  const bar = "🟩".repeat(filled) + (result.won ? "" : `💥${"⬜".repeat(Math.max(0, squares - filled - 1))}`);
  const link = new URL(hrefOf("daily", { date: result.id }), location.href).href;
  const flame = streak > 1 ? ` 🔥${streak}` : "";
  return [dailyWords().shareTitle({ date: result.id }), bar, describeResult(result) + flame, link].join("\n");
}

export function ShareResult({ result, streak }: { result: Result; streak: Streak | undefined }) {
  return (
    <CopyButton prominent label={dailyWords().share} text={textToShare(result, daysWith(result, streak))} />
  );
}
