import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { words } from "#words/app";
import { Button } from "../ui/button";
import { Icon, icons } from "../ui/icon";
import { lazyDialog } from "../ui/lazy-dialog";
import { MuteButton } from "../ui/mute-button";
import { hrefOf, type ScreenName } from "../ui/route";
import { listings, type Place, placesOnOffer } from "./places";
import type { Wiring } from "./wiring";

const MenuDialog = lazyDialog(() => import("./menu-dialog"));
const SettingsDialog = lazyDialog(() => import("./settings-dialog"));
const HelpDialog = lazyDialog(() => import("./help-dialog"));

interface LinkProps {
  to: ScreenName;
  current: boolean;
  label?: ComponentChildren;
  class?: string;
  onClick?: () => void;
}

function ScreenLink({ to, current, label = words().screens[to], class: extra = "", onClick }: LinkProps) {
  return (
    <a class={`button quiet ${extra}`} href={hrefOf(to)} aria-current={current && "page"} onClick={onClick}>
      <Icon path={listings[to].icon ?? ""} />
      {label}
    </a>
  );
}

const nameOf = ({ name, screens }: Place): string =>
  name === "compete" ? words().compete : words().screens[screens[0]];

/** Newcomers do not look for the leaderboard under Multiplayer, so the link names it where there is room. */
const labelOf = (place: Place): ComponentChildren =>
  place.name === "compete" ? (
    <>
      <span class="short-name">{nameOf(place)}</span>
      <span class="full-name">{words().competeInFull}</span>
    </>
  ) : (
    nameOf(place)
  );

export function TopBar({ screen, wiring }: { screen: ScreenName; wiring: Wiring }) {
  const [dialog, setDialog] = useState<"menu" | "help" | "settings" | null>(null);
  const ranked = wiring.ranking.value !== null;
  const text = words();
  const close = (): void => setDialog(null);
  const places = placesOnOffer(ranked);
  const here = places.find(({ name }) => name === listings[screen].place);
  const tabs = here && here.screens.length > 1 ? here.screens : [];
  const link = (to: ScreenName, extra?: string) => (
    <ScreenLink key={to} to={to} current={to === screen} class={extra} onClick={close} />
  );
  const brand = (
    <>
      <img src="./icon.svg" alt="" width="30" height="30" />
      <span>Sapper</span>
    </>
  );
  return (
    <header class={`top-bar on-${screen}`}>
      {screen === "game" ? (
        <div class="brand">{brand}</div>
      ) : (
        <a class="brand" href={hrefOf("game")} aria-label="Sapper">
          {brand}
        </a>
      )}
      <nav class="places roomy-only" aria-label={text.menu}>
        {places.map((place) => (
          <ScreenLink
            key={place.name}
            to={place.screens[0]}
            current={place === here}
            label={labelOf(place)}
          />
        ))}
      </nav>
      {here && tabs.length > 0 && (
        <nav class="tabs" aria-label={nameOf(here)}>
          {tabs.map((to) => link(to))}
        </nav>
      )}
      <div class="commands">
        <MuteButton />
        <Button
          class="roomy-only"
          kind="quiet"
          icon={icons.settings}
          label={text.settings}
          onClick={() => setDialog("settings")}
        />
        <Button kind="quiet" icon={icons.menu} label={text.menu} onClick={() => setDialog("menu")} />
      </div>
      {dialog === "menu" && (
        <MenuDialog openFiles={wiring.openFiles} onOpen={setDialog} onClose={close}>
          <nav class={ranked ? undefined : "compact-only"}>
            {places.flatMap(({ screens: [first, ...others] }) => [
              link(first, "compact-only"),
              ...others.map((to) => link(to)),
            ])}
          </nav>
        </MenuDialog>
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </header>
  );
}
