import "./styles/index.css";
import "./ui/theme";
import { render } from "preact";
import { App } from "./app/app";

render(<App />, document.getElementById("app") as HTMLElement);
