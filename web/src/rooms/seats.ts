// The rooms that this browser has been in, with the secrets that give it its seats back.

import { randomId } from "../game/round";
import { Preferences } from "../storage/preferences";
import type { RoomKind } from "./protocol";

export interface Seat {
  code: string;
  kind: RoomKind;
  token: string;
  name: string;
  hostToken?: string;
  /** The camera on a shared board, and the round that it is of. */
  view?: { round: number; saved: unknown };
}

const mostKept = 20;

const isSeat = (seat: Partial<Seat> | null): boolean =>
  [seat?.code, seat?.kind, seat?.token, seat?.name].every((text) => typeof text === "string");

/** Latest first. `name` is the last that was used. */
export const visited = new Preferences<{ name: string; seats: Seat[] }>(
  "rooms",
  { name: "", seats: [] },
  { seats: (seats) => Array.isArray(seats) && seats.every(isSeat) },
);

export const newToken = (): string => `${randomId()}-${randomId()}`;

const others = (code: string): Seat[] => visited.value.seats.filter((seat) => seat.code !== code);

export const browserSeat = (code: string): Seat | undefined =>
  visited.value.seats.find((seat) => seat.code === code);

/** A second player at the same browser has a seat for their tab alone. It outlasts a reload, with no use of storage. */
const tabSeat = (code: string): Seat | undefined =>
  history.state?.seat?.code === code ? history.state.seat : undefined;

export const seatIn = (code: string): Seat | undefined => tabSeat(code) ?? browserSeat(code);

export function keepSeat(seat: Seat, forTab = tabSeat(seat.code) !== undefined): void {
  if (forTab) history.replaceState({ seat }, "");
  else visited.update({ name: seat.name, seats: [seat, ...others(seat.code)].slice(0, mostKept) });
}

export function forgetSeat(code: string): void {
  if (tabSeat(code)) history.replaceState(null, "");
  else visited.update({ seats: others(code) });
}
