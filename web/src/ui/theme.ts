import { signal } from "@preact/signals";
import { onChange } from "../storage/on-change";
import { type SkinName, settings } from "../storage/settings";

export type Theme = "light" | "dark";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

/** The theme in force. By the time it changes, the page's CSS variables have their new values. */
export const theme = signal<Theme>("light");

/** Sets what the style sheets hang on, and colours the browser's own bars to match. */
export function dressPage(changes: { theme?: Theme; skin?: SkinName }): void {
  Object.assign(root.dataset, changes);
  const background = getComputedStyle(root).getPropertyValue("--bg");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
}

function apply(): void {
  const { theme: chosen, animation } = settings.value;
  root.classList.toggle("still", !animation);
  const name = chosen !== "system" ? chosen : systemDark.matches ? "dark" : "light";
  if (root.dataset.theme === name) return;
  dressPage({ theme: name });
  theme.value = name;
}

apply();
onChange(settings, apply);
systemDark.addEventListener("change", apply);
