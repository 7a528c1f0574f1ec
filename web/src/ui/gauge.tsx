import "./gauge.css";
import { labelled } from "../i18n/join";
import { Icon } from "./icon";

interface GaugeProps {
  icon: string;
  label: string;
  value: string;
  alarm?: boolean;
}

/** One figure of a game in progress, beside its icon. */
export function Gauge({ icon, label, value, alarm }: GaugeProps) {
  return (
    <span
      class={`gauge ${alarm ? "alarm" : ""}`}
      role="img"
      aria-label={labelled(label, value)}
      title={label}
    >
      <Icon path={icon} />
      {value}
    </span>
  );
}
