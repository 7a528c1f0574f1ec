import "./app.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { screens } from "../game/parts";
import { GameScreen } from "../game/screen/screen";
import type { Table } from "../game/table";
import { describeError } from "../i18n/errors";
import { language } from "../i18n/language";
import { storageBlocked } from "../storage/preferences";
import { useStore } from "../storage/store";
import { Notices, notify } from "../ui/notices";
import { route } from "../ui/route";
import { DropTarget } from "./open-files";
import { TopBar } from "./top-bar";
import { words } from "./words";

export function App({ opening }: { opening: Promise<Table> }) {
  const tongue = useStore(language);
  const blocked = useStore(storageBlocked);
  const { screen, params } = useStore(route);
  const [opened, setOpened] = useState<{ table?: Table; error?: unknown }>({});
  useLayoutEffect(() => {
    opening.then(
      (table) => setOpened({ table }),
      (error: unknown) => setOpened({ error }),
    );
  }, [opening]);
  useLayoutEffect(() => {
    const { title, screens: titles } = words();
    document.documentElement.lang = tongue;
    document.title = screen === "game" ? title : `${titles[screen]} · Sapper`;
  }, [tongue, screen]);
  useEffect(() => {
    if (blocked) notify(words().storageBlocked, { problem: true });
  }, [blocked]);
  const Screen = screen === "game" ? null : screens[screen];
  return (
    <>
      <TopBar screen={screen} />
      <main>
        {Screen ? <Screen params={params} /> : opened.table && <GameScreen table={opened.table} />}
        {opened.error !== undefined && (
          <div class="screen">
            <p class="problem" role="alert">
              {describeError(opened.error)}
            </p>
          </div>
        )}
        <Notices />
        <DropTarget />
      </main>
    </>
  );
}
