// Labels that the viewer and the history share.

import "./labels.css";
import { loadPlay } from "../engine/play";
import type { Board, Rules } from "../engine/types";
import { formatNumber, formatSeconds } from "../i18n/format";
import { language } from "../i18n/language";
import { describeBoard, names } from "../i18n/names";
import { useStore } from "../storage/store";
import { Field, Select } from "../ui/fields";
import { useAnswer } from "../ui/use-answer";
import { codePages, preferences } from "./player-name";
import { readRuleSet } from "./summary";
import { replayWords } from "./words";

const level = ["width", "height", "mines", "flag_all", "cascade", "max_number"] as const;
const uncapped = 8;

/** Returns the function that gives a board's preset name, or else its size and its special rules. */
export function useLevelName(): (game: Board & Rules) => string {
  const presets = useAnswer(loadPlay).value?.presets ?? [];
  return (game) => {
    const preset = presets.find((known) =>
      level.every((key) => ({ ...known, ...known.rules })[key] === game[key]),
    );
    const named = preset && names().presets[preset.name];
    const { rules } = replayWords();
    const cap = game.max_number < uncapped && rules.cap(game.max_number);
    return (
      named ??
      [describeBoard(game), game.flag_all && rules.flagAll, game.cascade && rules.cascade, cap]
        .filter(Boolean)
        .join(" · ")
    );
  };
}

/** Returns the function that names a kind of game: its level, and whatever else gives it records of its own. */
export function useKindName(): (kind: string) => string {
  const levelName = useLevelName();
  return (kind) => {
    const parts = readRuleSet(kind);
    const { start, mode, grade } = parts;
    const { starts, modes } = replayWords();
    const qualifiers =
      mode === "no-guess"
        ? [names().noGuess, grade && names().grades[grade], start !== "opening" && starts[start]]
        : [mode !== "classic" && (new Map(Object.entries(modes)).get(mode) ?? mode), starts[start]];
    return [levelName(parts), ...qualifiers].filter(Boolean).join(" · ");
  };
}

/** "12.345 s", or a dash. */
export function formatTime(timeMs: number | null | undefined): string {
  return typeof timeMs === "number" ? `${formatSeconds(timeMs)} ${names().seconds}` : "–";
}

export function formatDate(timeMs: number): string {
  return new Date(timeMs).toLocaleString(language.get(), { dateStyle: "medium", timeStyle: "short" });
}

/** A dash stands for a measure that is undefined. */
export function formatMeasure(value: number | null | undefined, decimals = 0): string {
  return Number.isFinite(value) ? formatNumber(value as number, decimals) : "–";
}

export function formatShare(value: number | null | undefined): string {
  return Number.isFinite(value) ? `${formatNumber((value as number) * 100)}%` : "–";
}

export function CodePageField() {
  const text = replayWords();
  return (
    <Field label={text.codePage}>
      <Select
        label={text.codePage}
        value={useStore(preferences).codePage}
        options={codePages.map((page) => [page, `${text.scripts[page]} (${page})`] as const)}
        onChange={(codePage) => preferences.update({ codePage })}
      />
    </Field>
  );
}

/** Labelled figures side by side. */
export function Figures({
  figures,
  class: extra = "",
}: {
  figures: [label: string, value: string][];
  class?: string;
}) {
  return (
    <dl class={`figures ${extra}`}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
