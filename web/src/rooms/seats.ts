// The rooms that this browser has been in, with the secrets that give it its seats back.

import type { MatchMove } from "../engine/types";
import type { RoomKind } from "../server/generated/protocol";
import { noteBlocked, Preferences } from "../storage/preferences";
import { randomId } from "../storage/random";

export interface Seat {
  code: string;
  kind: RoomKind;
  token: string;
  name: string;
  hostToken?: string;
  /** The camera on a shared board, and the round that it is of. */
  view?: { round: number; saved: unknown };
  /** Moves that the server may not have, and when the last of them was made. */
  unsent?: { round: number; moves: MatchMove[]; madeMs: number };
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

/** What one tab alone knows of a room. It outlasts a reload, and any way through the page. */
interface TabNotes {
  /** Of a second player at the same browser. */
  seat?: Seat;
  /** Lets a projector back into a room that has been locked. */
  pass?: string;
}

const tabNotes = new Map<string, TabNotes>();
const tabKey = (code: string): string => `sapper.room.${code}`;

function notesOn(code: string): TabNotes {
  try {
    return tabNotes.get(code) ?? { ...JSON.parse(sessionStorage.getItem(tabKey(code)) ?? "{}") };
  } catch {
    return {};
  }
}

function note(code: string, changes: TabNotes): void {
  const notes = { ...notesOn(code), ...changes };
  tabNotes.set(code, notes);
  try {
    sessionStorage.setItem(tabKey(code), JSON.stringify(notes));
  } catch {
    noteBlocked();
  }
}

export const seatIn = (code: string): Seat | undefined => notesOn(code).seat ?? browserSeat(code);

export function keepSeat(seat: Seat, forTab = notesOn(seat.code).seat !== undefined): void {
  if (forTab) note(seat.code, { seat });
  else visited.update({ name: seat.name, seats: [seat, ...others(seat.code)].slice(0, mostKept) });
}

export const passFor = (code: string): string | undefined => notesOn(code).pass;

export const keepPass = (code: string, pass: string): void => note(code, { pass });

/** For a room that is gone. */
export const forgetSeat = (code: string): void => visited.update({ seats: others(code) });
