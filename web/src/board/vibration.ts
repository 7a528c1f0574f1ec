import { settings } from "../storage/settings";

export const canVibrate = (): boolean => "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** Milliseconds on and off in turn. Browsers complain if it is asked for before the first tap. */
export function vibrate(pattern: number[]): void {
  if (settings.value.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
