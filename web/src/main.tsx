import "./styles/index.css";
import "./ui/theme";
import { render } from "preact";
import { App } from "./app/app";
import { keepOffline } from "./app/offline";
import { Wiring } from "./app/wiring";
import { followSkinSetting } from "./board/skins/skin";
import { fetchWords } from "./i18n/messages";
import { explainMissing } from "./ui/outdated";

// Also for the parts that fail in silence, such as a language or a skin.
addEventListener("vite:preloadError", ({ payload }) => explainMissing(payload));

const wiring = new Wiring();
Promise.all([fetchWords(), followSkinSetting()]).then(() =>
  render(<App wiring={wiring} />, document.getElementById("app") as HTMLElement),
);
// Where this fails, the page works as before, but only online.
wiring.table.then(keepOffline).catch(() => {});
