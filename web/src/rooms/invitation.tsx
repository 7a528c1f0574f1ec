import { words } from "../i18n/en/rooms";
import { urlOf } from "../server/client";
import type { RoomInfo } from "../server/generated/protocol";
import { Button } from "../ui/button";
import { icons } from "../ui/icon";
import { notify } from "../ui/notices";
import { useCopy } from "../ui/use-copy";
import { invitationUrl, publicPage, spellCode } from "./api";

export function Invitation({ summary, locked }: { summary: RoomInfo; locked: boolean }) {
  const text = words();
  const { code } = summary;
  const { page, reachable } = publicPage(summary);
  const { copy, byHand } = useCopy(text.copyLink);
  const link = invitationUrl(code, page);
  return (
    <section class="party-invitation" aria-label={text.invite}>
      <img src={urlOf("show_qr_code", { code, page })} alt={text.qrCode} width={132} height={132} />
      <div>
        <p class="muted">{locked ? text.isLocked : text.scanOrType}</p>
        <p class="party-code">{spellCode(code)}</p>
        <p class="muted party-address">{page.replace(/^https?:\/\/|\/$/g, "")}</p>
        <Button icon={icons.link} onClick={async () => (await copy(link)) && notify(text.linkCopied)}>
          {text.copyLink}
        </Button>
      </div>
      {!reachable && (
        <p class="party-caution">
          {text.onlyThisComputer} <code>sapper serve --host 0.0.0.0</code> {text.openPrinted}
        </p>
      )}
      {byHand}
    </section>
  );
}
