import { useState } from "preact/hooks";
import { settings } from "../../storage/settings";
import { useStore } from "../../storage/store";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Segmented } from "../../ui/fields";
import { icons } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { writeLink } from "../link";
import type { Table } from "../table";
import { words } from "../words";

function ShareButton({ table }: { table: Table }) {
  const [uncopied, setUncopied] = useState("");
  const share = async (): Promise<void> => {
    const link = writeLink(table.round.get(), location.href);
    try {
      await navigator.clipboard.writeText(link);
      notify(words().linkCopied);
    } catch {
      // A page served over plain HTTP has no clipboard.
      setUncopied(link);
    }
  };
  return (
    <>
      <Button kind="quiet" icon={icons.link} label={words().share} onClick={share} />
      {uncopied && (
        <Dialog title={words().copyLink} onClose={() => setUncopied("")}>
          <input
            readOnly
            aria-label={words().copyLink}
            value={uncopied}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

export function GameButtons({ table }: { table: Table }) {
  const phase = useStore(table.phase);
  const paused = useStore(table.paused);
  return (
    <div class="game-buttons">
      <Button
        kind="quiet"
        icon={icons.pause}
        label={words().pause}
        pressed={paused}
        disabled={phase !== "playing"}
        onClick={() => table.setPaused(!paused)}
      />
      <Button
        kind="quiet"
        icon={icons.retry}
        label={words().retry}
        disabled={phase === "ready"}
        onClick={() => table.retry()}
      />
      <ShareButton table={table} />
    </div>
  );
}

export function TapSwitch() {
  const { tapAction } = useStore(settings);
  return (
    <Segmented
      class="tap-switch"
      label={words().tapAction}
      value={tapAction}
      options={[
        ["dig", words().dig, icons.dig],
        ["flag", words().flag, icons.flag],
      ]}
      onChange={(action) => settings.update({ tapAction: action })}
    />
  );
}
