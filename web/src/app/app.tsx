import { screens } from "../game/parts";
import { language } from "../i18n/language";
import { useStore } from "../storage/store";
import { Notices } from "../ui/notices";
import { route } from "../ui/route";

export function App() {
  document.documentElement.lang = useStore(language);
  const { screen, params } = useStore(route);
  const Screen = screen === "game" ? null : screens[screen];
  return (
    <>
      <header class="top-bar">Sapper</header>
      <main>
        {Screen && <Screen params={params} />}
        <Notices />
      </main>
    </>
  );
}
