import "./styles/index.css";
import "./ui/theme";
import { render } from "preact";
import { App } from "./app/app";
import { keepOffline } from "./app/offline";
import { openTable } from "./game/open";

const opening = openTable();
render(<App opening={opening} />, document.getElementById("app") as HTMLElement);
// Where this fails, the page works as before, but only online.
opening.then(keepOffline).catch(() => {});
