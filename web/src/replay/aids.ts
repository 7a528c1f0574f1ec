import type { Aids } from "../engine/types";

/** A board that was known beforehand counts as help too. */
export const isAssisted = (aids: Aids): boolean => Object.values(aids).includes(true);
