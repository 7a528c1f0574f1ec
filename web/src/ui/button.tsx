import type { ComponentChildren } from "preact";
import { Icon } from "./icon";

interface ButtonProps {
  /** "quiet" has no frame until it is pointed at. */
  kind?: "plain" | "primary" | "quiet" | "danger";
  icon?: string;
  /** The tooltip, and the name of a button that shows only an icon. */
  label?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  submit?: boolean;
  /** The second click of a double click does nothing. */
  once?: boolean;
  /** Shown in a small badge: how many things lie behind it. */
  count?: number;
  class?: string;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, label, children, onClick } = props;
  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={`button ${kind} ${children ? "" : "icon-only"} ${props.class ?? ""}`}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={({ detail }) => (props.once && detail > 1) || onClick?.()}
    >
      {icon && <Icon path={icon} />}
      {children && <span>{children}</span>}
      {props.count !== undefined && (
        <small class="button-count" aria-hidden="true">
          {props.count}
        </small>
      )}
    </button>
  );
}
