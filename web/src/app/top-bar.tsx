import { useState } from "preact/hooks";
import { useStore } from "../storage/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { pickFiles } from "../ui/files";
import { Icon, icons } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { hrefOf, type ScreenName, screenNames } from "../ui/route";
import type { Wiring } from "./wiring";
import { words } from "./words";

const SettingsDialog = lazy(() => import("./settings-dialog"));
const HelpDialog = lazy(() => import("./help-dialog"));

const screenIcons: Record<ScreenName, string> = {
  game: icons.grid,
  analysis: icons.search,
  review: icons.play,
  history: icons.history,
  leaderboard: icons.trophy,
};

export function TopBar({ screen, wiring }: { screen: ScreenName; wiring: Wiring }) {
  const [dialog, setDialog] = useState<"menu" | "help" | "settings" | null>(null);
  const ranked = useStore(wiring.ranking) !== null;
  const text = words();
  const close = (): void => setDialog(null);
  const pick = (): void => {
    close();
    pickFiles({ multiple: true }).then(wiring.openFiles);
  };
  const commands = [
    { icon: icons.open, label: text.openFile, onClick: pick },
    { icon: icons.help, label: text.help, onClick: () => setDialog("help") },
    { icon: icons.settings, label: text.settings, onClick: () => setDialog("settings") },
  ];
  const links = () =>
    screenNames
      .filter((name) => name !== "leaderboard" || ranked)
      .map((name) => (
        <a
          key={name}
          class="button quiet"
          href={hrefOf(name)}
          aria-current={name === screen && "page"}
          onClick={close}
        >
          <Icon path={screenIcons[name]} />
          {text.screens[name]}
        </a>
      ));
  return (
    <header class={`top-bar on-${screen}`}>
      <a class="brand" href={hrefOf("game")} aria-label="Sapper">
        <img src="./icon.svg" alt="" width="30" height="30" />
        <span>Sapper</span>
      </a>
      <nav class="roomy-only">{links()}</nav>
      <div class="commands roomy-only">
        {commands.map((command) => (
          <Button key={command.icon} kind="quiet" {...command} />
        ))}
      </div>
      <Button
        class="compact-only"
        kind="quiet"
        icon={icons.menu}
        label={text.menu}
        onClick={() => setDialog("menu")}
      />
      {dialog === "menu" && (
        <Dialog title={text.menu} class="menu" onClose={close}>
          <nav>{links()}</nav>
          <div>
            {commands.map(({ label, ...command }) => (
              <Button key={command.icon} kind="quiet" {...command}>
                {label}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </header>
  );
}
