// What the server has told of a room.

import type { LivePart, MemberView, RoomView, Update, Welcome } from "../server/generated/protocol";

export interface Sight {
  /** Results and standings are empty while a round is under way. */
  room: RoomView & Required<Pick<RoomView, "results" | "standings">>;
  /** These two are by seat. `members` has those who are gone too, and `parts` is of the latest round. */
  members: ReadonlyMap<number, MemberView>;
  parts: ReadonlyMap<number, LivePart>;
  /** Null for someone who only watches, without a name. */
  seat: number | null;
  host: boolean;
  /** The host, or their stand-in while they are away. */
  leads: boolean;
}

export const isUnderWay = ({ room }: Sight): boolean =>
  room.stage === "countdown" || room.stage === "playing";

export const isHere = ({ away, removed }: MemberView): boolean => !away && !removed;

export const playersIn = ({ members }: Sight): MemberView[] =>
  [...members.values()].filter((member) => member.playing && isHere(member));

export const ownPart = ({ parts, seat }: Sight): LivePart | undefined => parts.get(seat ?? -1);

/** `before` itself, if the update brings only moves and cursors. */
export function sightAfter(before: Sight | null, update: Update, { seat, host }: Welcome): Sight | null {
  const room = update.room ? { results: [], standings: [], ...update.room } : before?.room;
  if (!room || !(update.room || update.members || update.parts)) return before;
  const sameRound = room.round?.number === before?.room.round?.number;
  const [members, parts] = [new Map(before?.members), new Map(sameRound ? before?.parts : [])];
  for (const part of update.parts ?? []) parts.set(part.seat, part);
  for (const member of update.members ?? []) {
    members.set(member.seat, member);
    if (member.removed && parts.get(member.seat)?.fate === "playing") parts.delete(member.seat);
  }
  const leads = host || (update.members ? update.stand_in === seat : before?.leads === true);
  return { room, members, parts, seat, host, leads };
}
