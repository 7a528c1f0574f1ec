import { settings } from "../storage/settings";
import { Store } from "../storage/store";

export type Theme = "classic" | "light" | "dark";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** The theme in force. By the time it changes, the page's CSS variables have their new values. */
export const theme = new Store<Theme>("light");

function apply(): void {
  const chosen = settings.get().theme;
  const name = chosen !== "system" ? chosen : systemDark.matches ? "dark" : "light";
  const root = document.documentElement;
  if (root.dataset.theme === name) return;
  root.dataset.theme = name;
  const background = getComputedStyle(root).getPropertyValue("--bg");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
  theme.set(name);
}

apply();
settings.subscribe(apply);
systemDark.addEventListener("change", apply);
