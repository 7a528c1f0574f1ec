// The rooms that this browser has been in, with the secrets that give it its seats back.

import { account } from "../account/account";
import type { MatchMove } from "../engine/types";
import type { RoomKind } from "../server/generated/protocol";
import { keepInTab, noteBlocked, Preferences, readInTab } from "../storage/preferences";
import { randomId } from "../storage/random";
import { hrefOf } from "../ui/route";

export interface Seat {
  code: string;
  kind: RoomKind;
  token: string;
  name: string;
  hostToken?: string;
  /** The name on the server that a challenge's seat belongs to. */
  player?: string;
  /** The camera on a shared board, and the round that it is of. */
  view?: { round: number; saved: unknown };
  /** Moves that the server may not have, and when the last of them was made. */
  unsent?: { round: number; moves: MatchMove[]; madeMs: number };
}

/** A challenge lasts for weeks, so other rooms do not crowd it out. */
const mostKept = { rooms: 20, challenges: 100 };

function shortened(seats: Seat[]): Seat[] {
  const left = { ...mostKept };
  return seats.filter(({ kind }) => left[kind === "challenge" ? "challenges" : "rooms"]-- > 0);
}

const isSeat = (seat: Partial<Seat> | null): boolean =>
  [seat?.code, seat?.kind, seat?.token, seat?.name].every((text) => typeof text === "string");

/** Latest first. `name` is the last that an earlier release used. */
export const visited = new Preferences<{ name: string; seats: Seat[] }>(
  "rooms",
  { name: "", seats: [] },
  { seats: (seats) => Array.isArray(seats) && seats.every(isSeat) },
);

export const newToken = (): string => `${randomId()}-${randomId()}`;

const others = (code: string): Seat[] => visited.value.seats.filter((seat) => seat.code !== code);

/** At a shared computer, whoever signs out takes their seats with them. */
export const browserSeat = (code: string): Seat | undefined =>
  visited.value.seats.find(
    (seat) =>
      seat.code === code && (!seat.player || (account.value.token && seat.player === account.value.name)),
  );

/** What one tab alone knows of a room. It outlasts a reload, and any way through the page. */
interface TabNotes {
  /** Of a second player at the same browser. */
  seat?: Seat;
  /** Lets a projector back into a room that has been locked. */
  pass?: string;
}

const tabNotes = new Map<string, TabNotes>();

const notesOn = (code: string): TabNotes => tabNotes.get(code) ?? readInTab(`room.${code}`) ?? {};

function note(code: string, changes: TabNotes): void {
  const notes = { ...notesOn(code), ...changes };
  tabNotes.set(code, notes);
  if (!keepInTab(`room.${code}`, notes)) noteBlocked();
}

export const seatIn = (code: string): Seat | undefined => notesOn(code).seat ?? browserSeat(code);

export const isTabSeat = (code: string): boolean => notesOn(code).seat !== undefined;

export function keepSeat(seat: Seat, forTab = isTabSeat(seat.code)): void {
  if (forTab) note(seat.code, { seat });
  else visited.update({ seats: shortened([seat, ...others(seat.code)]) });
}

/** The fragment of an address that carries this browser's seat, with its secrets, to another. */
export function seatLink(code: string): string {
  const { token = "", name = "", hostToken } = seatIn(code) ?? {};
  return hrefOf("rooms", { code, seat: token, name, ...(hostToken && { host: hostToken }) });
}

/** Takes the seat of a `seatLink`, or a new one if the address has only a host's token. */
export function adoptSeat(code: string, kind: RoomKind, params: URLSearchParams, usualName: string): void {
  const [token, hostToken] = [params.get("seat"), params.get("host") ?? undefined];
  const here = seatIn(code);
  const name = params.get("name") ?? usualName;
  if (here && (!token || token === here.token)) keepSeat({ ...here, hostToken: hostToken ?? here.hostToken });
  // The browser's own seat must not be lost to another's.
  else keepSeat({ code, kind, token: token ?? newToken(), name, hostToken }, here !== undefined);
}

export const passFor = (code: string): string | undefined => notesOn(code).pass;

export const keepPass = (code: string, pass: string): void => note(code, { pass });

/** For a room that is gone. */
export const forgetSeat = (code: string): void => visited.update({ seats: others(code) });
