import "./dialogs.css";
import { words } from "#words/app";
import { words as helpWords } from "#words/help";
import { gap } from "../i18n/join";
import { Dialog } from "../ui/dialog";
import { hrefOf } from "../ui/route";
import { keyName } from "./key-settings";

/** By the names that the help gives to the usual keys. */
const rebindable = {
  Enter: "open",
  F: "flag",
  F2: "newGame",
  P: "pause",
  U: "undo",
  "←": "left",
  "↑": "up",
  "↓": "down",
  "→": "right",
} as const;

const asBound = (key: string): string =>
  key in rebindable ? keyName(rebindable[key as keyof typeof rebindable]) : key;

export default function HelpDialog({ onClose }: { onClose: () => void }) {
  const text = helpWords();
  return (
    <Dialog title={words().help} class="help" onClose={onClose}>
      <p>
        {text.goal}
        {gap()}
        <a href={hrefOf("learn", { view: "tutorial" })} onClick={onClose}>
          {text.tutorial}
        </a>
      </p>
      <table class="table">
        <thead>
          <tr>
            {text.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {text.moves.map(([move, ...ways]) => (
            <tr key={move}>
              <th scope="row">{move}</th>
              {ways.map((way) => (
                <td key={way}>{asBound(way)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {text.notes.map(([term, meaning]) => (
        <p key={term}>
          <strong>{term}</strong>
          {gap()}
          {meaning}
        </p>
      ))}
      <dl class="shortcuts">
        {text.keys.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{asBound(key)}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
