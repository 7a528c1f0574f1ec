import { settings } from "../storage/settings";
import { Field } from "../ui/fields";
import { visited } from "./seats";
import { words } from "./words";

export const usualName = (): string => visited.get().name || settings.get().player;

export function NameField({ name, onInput }: { name: string; onInput: (name: string) => void }) {
  return (
    <Field label={words().yourName}>
      <input
        type="text"
        required
        pattern=".*\S.*"
        maxLength={32}
        autocomplete="nickname"
        spellcheck={false}
        value={name}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  );
}
