import { settings } from "../storage/settings";

export const systemWantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether a script may animate. Style sheets ask for `prefers-reduced-motion`, and `.still` overrules them all. */
export const mayAnimate = (): boolean => settings.value.animation && !systemWantsStillness();
