import "./styles/index.css";
import "./ui/theme";
import { render } from "preact";
import { App } from "./app/app";
import { openTable } from "./game/open";

render(<App opening={openTable()} />, document.getElementById("app") as HTMLElement);
