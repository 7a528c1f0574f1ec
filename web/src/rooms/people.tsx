// Who is in the room, and the controls that are not about a round.

import { useState } from "preact/hooks";
import { words } from "../i18n/en/rooms";
import { names } from "../i18n/names";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { Switch } from "../ui/fields";
import { Icon, icons } from "../ui/icon";
import { hrefOf } from "../ui/route";
import type { RoomProps } from "./inside";
import { nameOf, roomIcons, Who } from "./labels";
import type { Member } from "./protocol";

function Person({ visit, sight, member }: Omit<RoomProps, "summary"> & { member: Member }) {
  const text = words();
  const [asking, setAsking] = useState(false);
  const { seat, host, rival, away, playing } = member;
  const badges = [host && text.host, away ? text.away : !playing && text.watching];
  return (
    <li>
      <Who sight={sight} seat={seat} />
      {!asking &&
        badges.map(
          (badge) =>
            badge && (
              <span key={badge} class="badge">
                {badge}
              </span>
            ),
        )}
      {sight.host && !host && !rival && (
        <>
          {asking && (
            <ConfirmButton onClick={() => visit.command({ type: "remove", seat })}>
              {text.remove}
            </ConfirmButton>
          )}
          <Button
            kind="quiet"
            icon={asking ? icons.undo : icons.close}
            label={asking ? names().cancel : text.removeWho(nameOf(member))}
            once
            onClick={() => setAsking(!asking)}
          />
        </>
      )}
    </li>
  );
}

export function People({ visit, sight }: Omit<RoomProps, "summary">) {
  const text = words();
  const members = [...sight.members.values()].sort(
    (a, b) => Number(a.away) - Number(b.away) || a.seat - b.seat,
  );
  const me = sight.members.get(sight.seat ?? -1);
  return (
    <section class="stack">
      <h2>{text.here(members.filter(({ away }) => !away).length)}</h2>
      <ul class="party-list party-people">
        {members.map((member) => (
          <Person key={member.seat} visit={visit} sight={sight} member={member} />
        ))}
      </ul>
      <div class="party-controls">
        {me && (
          <Switch
            label={text.onlyWatch}
            checked={!me.playing}
            onChange={(watching) => visit.command({ type: "play", playing: !watching })}
          />
        )}
        {sight.host && (
          <>
            <Switch
              label={text.lock}
              checked={sight.room.locked}
              onChange={(locked) => visit.command({ type: "lock", locked })}
            />
            <a
              class="button"
              target="_blank"
              rel="noopener"
              href={hrefOf("rooms", { code: visit.code, view: "projector" })}
            >
              <Icon path={roomIcons.screen} />
              {text.projector}
            </a>
          </>
        )}
      </div>
    </section>
  );
}
