import { words as challengeWords } from "#words/challenge";
import { words } from "#words/rooms";
import { loadedPlay } from "../engine/play";
import { type Difficulty, difficultyOf } from "../game/wish";
import { formatNumber } from "../i18n/format";
import { names, presetNames } from "../i18n/names";
import type { RoomKind, RoomSettings } from "../server/generated/protocol";
import { Field, Select } from "../ui/fields";
import { describeGuessing } from "./labels";

/** A `board` would prevail over the `level`, so there is only one of them. */
export type SettingsDraft = Omit<RoomSettings, "board"> & { board?: string };

export const firstSettings: SettingsDraft = {
  kind: "race",
  level: "beginner",
  mode: "no-guess",
  rounds: 3,
  mine: "penalty",
  penalty_seconds: 10,
  round_seconds: 600,
  rival_pace: 0,
  lives: 3,
};

const classicLevels = ["beginner", "intermediate", "expert"];
const levels: Record<RoomKind, string[]> = {
  race: classicLevels,
  challenge: classicLevels,
  together: [...classicLevels, "huge-100", "huge-1000"],
};
/** Clicks a minute, one for each of `words().paces`. */
const paces = [15, 30, 60, 120, 240] as const;

/** Keeps what the other kind can use. */
export function asKind(settings: SettingsDraft, kind: RoomKind): SettingsDraft {
  const fits = settings.level === undefined || levels[kind].includes(settings.level);
  return { ...settings, kind, ...(!fits && { level: "expert", board: undefined }) };
}

interface FormProps {
  settings: SettingsDraft;
  onChange: (settings: SettingsDraft) => void;
}

type Option<T> = readonly [T, string];

function Choice<T>(props: { label: string; value: T; options: Option<T>[]; onChange: (value: T) => void }) {
  // A room that a script made may have a value that the list lacks.
  const listed = props.options.some(([value]) => value === props.value);
  const options = listed ? props.options : [...props.options, [props.value, String(props.value)] as const];
  return (
    <Field label={props.label}>
      <Select {...props} options={options} />
    </Field>
  );
}

const counted = (counts: number[], describe: (count: number) => string): Option<number>[] =>
  counts.map((count) => [count, describe(count)]);

function CustomBoard({ settings, onChange }: FormProps) {
  const numbers = (settings.board ?? "").split(/[x/]/);
  const change = (index: number, typed: string): void => {
    const [width, height, mines] = numbers.map((number, at) => (at === index ? typed : number));
    onChange({ ...settings, board: `${width}x${height}/${mines}` });
  };
  return (
    <div class="party-custom">
      {words().customFields.map((label, index) => (
        <Field key={label} label={label}>
          <input
            type="number"
            required
            min={1}
            value={numbers[index]}
            onInput={(event) => change(index, event.currentTarget.value)}
          />
        </Field>
      ))}
    </div>
  );
}

function RivalPace({ settings, onChange }: FormProps) {
  const text = words();
  const options = paces.map(
    (pace, index): Option<number> => [pace, text.pace({ name: text.paces[index] ?? "", clicks: pace })],
  );
  return (
    <Choice
      label={text.rival}
      value={settings.rival_pace}
      options={[[0, text.noRival], ...options]}
      onChange={(rival_pace) => onChange({ ...settings, rival_pace })}
    />
  );
}

const presetNamed = (level: string | undefined) => loadedPlay().presets.find(({ name }) => name === level);

/** Those that the board can have. */
function difficultiesFor({ level, board = "" }: SettingsDraft): Difficulty[] {
  const [width = 0, height = 0, mines = 0] = board.split(/[x/]/).map(Number);
  try {
    const { difficulties } = loadedPlay().kindOf(presetNamed(level) ?? { width, height, mines });
    return difficulties.filter(({ possible }) => possible).map(difficultyOf);
  } catch {
    // A board that is still being typed.
    return [];
  }
}

function withPossibleDifficulty(settings: SettingsDraft): SettingsDraft {
  const asked = settings.stalls ?? settings.grade;
  const possible = difficultiesFor(settings).some((difficulty) => difficulty === asked);
  return possible ? settings : { ...settings, grade: undefined, stalls: undefined };
}

function Guessing({ settings, onChange }: FormProps) {
  const choices: Pick<SettingsDraft, "mode" | "grade" | "stalls">[] = [
    { mode: "classic" },
    ...[null, ...difficultiesFor(settings)].map((difficulty) => ({
      mode: "no-guess" as const,
      ...(typeof difficulty === "number" ? { stalls: difficulty } : { grade: difficulty ?? undefined }),
    })),
  ];
  const texts = choices.map(describeGuessing);
  return (
    <Choice
      label={words().guessing}
      value={describeGuessing(settings)}
      options={texts.map((text) => [text, text])}
      onChange={(text) =>
        onChange({ ...settings, grade: undefined, stalls: undefined, ...choices[texts.indexOf(text)] })
      }
    />
  );
}

/** Which boards the server deals, and how many. */
export function DealingForm(form: FormProps) {
  const text = words();
  const { settings } = form;
  const change = (changes: Partial<SettingsDraft>): void => form.onChange({ ...settings, ...changes });
  const presets = levels[settings.kind].map((name): Option<string> => {
    const preset = presetNamed(name);
    return [name, `${presetNames()[name]} ${preset?.width}×${preset?.height}`];
  });
  return (
    <div class="party-fields">
      <Choice
        label={text.board}
        value={settings.level ?? ""}
        options={[...presets, ["", names().custom]]}
        onChange={(level) =>
          form.onChange(
            withPossibleDifficulty({
              ...settings,
              ...(level ? { level, board: undefined } : { level: undefined, board: "20x20/60" }),
            }),
          )
        }
      />
      <Guessing {...form} />
      {settings.kind === "together" ? (
        <Choice
          label={text.lives}
          value={settings.lives}
          options={counted([1, 3, 10, 100, 0], (count) => text.lifeCount({ count }))}
          onChange={(lives) => change({ lives })}
        />
      ) : (
        <Choice
          label={settings.kind === "race" ? text.rounds : challengeWords().howMany}
          value={settings.rounds}
          options={counted([1, 2, 3, 5, 10, 20], (count) => formatNumber(count))}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      {settings.level === undefined && <CustomBoard {...form} />}
    </div>
  );
}

/** A shared board has none. */
export function MoreOptions(form: FormProps) {
  const text = words();
  const { settings } = form;
  const change = (changes: Partial<SettingsDraft>): void => form.onChange({ ...settings, ...changes });
  return settings.kind === "together" ? null : (
    <details>
      <summary>{text.moreOptions}</summary>
      <div class="party-fields">
        {settings.kind === "race" && <RivalPace {...form} />}
        <Choice
          label={text.aMine}
          value={settings.mine === "round" ? 0 : settings.penalty_seconds}
          options={[
            ...counted([5, 10, 30, 60], (seconds) => text.mineAdds({ seconds })),
            [0, text.mineEndsRound],
          ]}
          onChange={(seconds) =>
            change(seconds ? { mine: "penalty", penalty_seconds: seconds } : { mine: "round" })
          }
        />
        <Choice
          label={settings.kind === "race" ? text.timeLimit : challengeWords().timeLimit}
          value={settings.round_seconds}
          options={counted([60, 120, 300, 600, 1800, 3600], (seconds) =>
            text.minutes({ count: seconds / 60 }),
          )}
          onChange={(round_seconds) => change({ round_seconds })}
        />
      </div>
    </details>
  );
}
