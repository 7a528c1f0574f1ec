import { useEffect, useState } from "preact/hooks";
import { words } from "#words/rooms";
import { gap } from "../i18n/join";
import { publicPage, urlOf } from "../server/client";
import type { RoomInfo } from "../server/generated/protocol";
import { Button } from "../ui/button";
import { icons } from "../ui/icon";
import { notify } from "../ui/notices";
import { useCopy } from "../ui/use-copy";
import { invitationUrl, spellCode } from "./api";

const redrawMs = 3000;

/** The server draws it, so it is asked for again until the server is there. */
function QrCode({ url }: { url: string }) {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const timer = failed ? setTimeout(setFailed, redrawMs, false) : undefined;
    return () => clearTimeout(timer);
  }, [failed]);
  return (
    <div class="party-qr">
      {!failed && (
        <img src={url} alt={words().qrCode} width={132} height={132} onError={() => setFailed(true)} />
      )}
    </div>
  );
}

export function Invitation({ summary, locked }: { summary: RoomInfo; locked: boolean }) {
  const text = words();
  const { code } = summary;
  const { page, reachable } = publicPage(summary);
  const { copy, byHand } = useCopy(text.copyLink);
  const link = invitationUrl(code, page);
  return (
    <section class="party-invitation" aria-label={text.invite}>
      <QrCode url={urlOf("show_qr_code", { code, page })} />
      <div>
        <p class="muted">{locked ? text.isLocked : text.scanOrType}</p>
        <p class="party-code">{spellCode(code)}</p>
        <p class="muted party-address">{page.replace(/^https?:\/\/|\/$/g, "")}</p>
        <Button icon={icons.link} onClick={async () => (await copy(link)) && notify(text.linkCopied)}>
          {text.copyLink}
        </Button>{" "}
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>{text.share}</Button>
        )}
      </div>
      {!reachable && (
        <p class="party-caution">
          {text.onlyThisComputer}
          {gap()}
          <code>sapper serve --host 0.0.0.0</code> {text.openPrinted}
        </p>
      )}
      {byHand}
    </section>
  );
}
