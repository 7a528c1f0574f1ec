import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, text: ComponentChildren, icon?: string])[];
  onChange: (value: T) => void;
  class?: string;
}

/** A few options side by side. `label` is for screen readers. */
export function Segmented<const T>({ label, value, options, onChange, class: extra = "" }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div class={`segmented ${extra}`} role="radiogroup" aria-label={label}>
      {options.map(([option, text, icon]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>
            {icon && <Icon path={icon} />}
            {text}
          </span>
        </label>
      ))}
    </div>
  );
}

/** A drop-down list. `label` is for screen readers. */
export function Select<const T>({ label, value, options, onChange, class: extra }: ChoiceProps<T>) {
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <select
      class={extra}
      aria-label={label}
      value={String(value)}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

/** A caption above one input or select. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
