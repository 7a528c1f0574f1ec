import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/icon";

export type Tint = "green" | "amber" | "rose" | "blue";

export function Emblem({ icon }: { icon: string }) {
  return (
    <span class="learn-emblem">
      <Icon path={icon} />
    </span>
  );
}

/** The card that opens or closes an activity. It takes the focus from the board that it replaces. */
export function Poster({ icon, tint, children }: { icon: string; tint: Tint; children: ComponentChildren }) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="card learn-poster" data-tint={tint} ref={card} tabIndex={-1}>
      <Emblem icon={icon} />
      {children}
    </section>
  );
}
