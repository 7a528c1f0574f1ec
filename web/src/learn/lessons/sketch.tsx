import { Icon, icons } from "../../ui/icon";

const signs: Record<string, string> = { F: icons.flag, s: icons.check };

/** A few cells as a picture. */
export function Sketch({ rows }: { rows: string[] }) {
  return (
    <span class="sketch" style={{ "--columns": rows[0]?.length }} aria-hidden="true">
      {[...rows.join("")].map((sign, index) => (
        <i key={index} data-sign={sign} class={/\d/.test(sign) ? "open" : ""}>
          {signs[sign] ? <Icon path={signs[sign]} /> : /[1-8?]/.test(sign) && sign}
        </i>
      ))}
    </span>
  );
}
