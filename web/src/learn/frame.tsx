import "./frame.css";
import type { ComponentChildren, RefObject } from "preact";
import { words } from "#words/learn";
import { Icon, icons } from "../ui/icon";

interface HeadingProps {
  title: string;
  /** Where the arrow leads. */
  back: string;
  children?: ComponentChildren;
}

export function Heading({ title, back, children }: HeadingProps) {
  return (
    <header class="lab-head">
      <a class="button quiet icon-only" href={back} aria-label={words().back} title={words().back}>
        <Icon path={icons.back} />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export interface FrameProps {
  heading: ComponentChildren;
  /** The buttons under the panel. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

interface BoardFrameProps extends FrameProps {
  place: Record<"room" | "well", RefObject<HTMLDivElement | null>>;
  /** "lesson" leaves the panel the most room, and "game" the least. */
  kind: "lesson" | "puzzle" | "game";
  /** For styles and tests. */
  state: string;
}

/** A board with a panel beside or under it. Nothing that the panel shows can move the board. */
export function BoardFrame({ heading, place, kind, state, actions, children }: BoardFrameProps) {
  return (
    <div class={`lab lab-${kind}`} data-state={state}>
      {heading}
      <div class="lab-room" ref={place.room} />
      <div class="lab-board">
        <div class="lab-well" ref={place.well} />
      </div>
      <section class="lab-panel card">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it. */}
        <div class="lab-text" tabIndex={0}>
          {children}
        </div>
        <div class="lab-actions">{actions}</div>
      </section>
    </div>
  );
}

export function Dots({ done, of }: { done: number; of: number }) {
  return (
    <span class="lab-dots" role="img" aria-label={words().progress({ done: Math.min(done, of), of })}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < done ? "done" : ""} />
      ))}
    </span>
  );
}
