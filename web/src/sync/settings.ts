// Settings as records, one a field, so that two devices may each change one while they are apart.

import { Preferences } from "../storage/preferences";
import { type Settings, settings } from "../storage/settings";
import { fits, hashOf, type Rank, type SharedPart, timeAfter, winnersAmong } from "../storage/shared-part";
import { site } from "../storage/site";

/** They suit a screen, a hand or a room. The name comes with the account. */
const ofTheDevice: readonly string[] = [
  "cellSize",
  "tapAction",
  "longPressMs",
  "vibration",
  "sound",
  "keys",
  "keysAtPointer",
  "player",
] satisfies (keyof Settings)[];

interface Choice {
  field: string;
  value: unknown;
  atMs: number;
}

/** Each field's latest choice, and what this browser made of it, by which a change here is told. */
const followed = new Preferences<{ choices: Record<string, Choice & { here: string }> }>(`followed${site}`, {
  choices: {},
});

const rankOf = ({ atMs, value }: Choice): Rank => [atMs, hashOf(JSON.stringify(value))];

const sharedFields = (): [string, unknown][] =>
  Object.entries(settings.value).filter(([field]) => !ofTheDevice.includes(field));

/** Dates a value from before sync: before any change, and after a value that nobody chose. */
function initialMs(field: string, value: unknown): number {
  // A new browser is given the opening, which is not the default.
  if (field === "start") return Number(value !== "opening");
  return Number(JSON.stringify(value) !== JSON.stringify(settings.defaults[field as keyof Settings]));
}

/** Dates the changes since the last look. A field that has never been shared waits for the others' word unless `all`. */
function noteChanges(all: boolean): void {
  const choices = { ...followed.value.choices };
  const changed = sharedFields().filter(([field, value]) =>
    choices[field] ? choices[field].here !== JSON.stringify(value) : all,
  );
  for (const [field, value] of changed) {
    const atMs = choices[field] ? timeAfter(choices[field].atMs) : initialMs(field, value);
    choices[field] = { field, value, atMs, here: JSON.stringify(value) };
  }
  if (changed.length > 0) followed.update({ choices });
}

export const sharedSettings: SharedPart = {
  kind: "setting",
  revision: () => settings.value,
  async list() {
    noteChanges(true);
    return Object.values(followed.value.choices).map(({ here: _, ...choice }) => ({
      key: choice.field,
      rank: rankOf(choice),
      atMs: 0,
      data: () => choice,
    }));
  },
  async merge(items) {
    noteChanges(false);
    const fields = new Map(sharedFields());
    const checks = {
      field: (field: unknown) => fields.has(field as string),
      value: (value: unknown) => value !== undefined,
      atMs: Number.isSafeInteger,
    };
    const held = new Map<string, Choice>(Object.entries(followed.value.choices));
    const choices = items
      .filter((item) => fits<Choice>(item, checks))
      .filter(({ field, atMs }) => held.has(field) || atMs >= initialMs(field, fields.get(field)));
    const chosen = winnersAmong(held, choices, ({ field }) => field, rankOf);
    if (chosen.length === 0) return;
    settings.restore({
      ...settings.value,
      ...Object.fromEntries(chosen.map(({ field, value }) => [field, value])),
    });
    const now = new Map(sharedFields());
    const taken = chosen.map((choice) => [
      choice.field,
      { ...choice, here: JSON.stringify(now.get(choice.field)) },
    ]);
    followed.update({ choices: { ...followed.value.choices, ...Object.fromEntries(taken) } });
  },
  forget: () => followed.update({ choices: {} }),
};
