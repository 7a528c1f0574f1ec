import type { Header } from "../engine/types";
import { oneOf, Preferences } from "../storage/preferences";

export const codePages = [
  "gb18030",
  "big5",
  "shift_jis",
  "euc-kr",
  "windows-1250",
  "windows-1251",
  "windows-1252",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "windows-1258",
  "windows-874",
  "utf-8",
] as const;
export type CodePage = (typeof codePages)[number];

export const preferences = new Preferences<{ codePage: CodePage; trail: boolean }>(
  "replays",
  { codePage: "gb18030", trail: true },
  { codePage: oneOf(codePages) },
);

/** Text, or bytes in a code page that the file does not name. Bytes are kept, so the setting can change later. */
export type RawName = string | number[];

export const rawName = (header: Header): RawName => header.player_bytes ?? header.player ?? "";

let decoder: TextDecoder | undefined;

export function decodeName(name: RawName, codePage: CodePage): string {
  if (typeof name === "string") return name;
  if (decoder?.encoding !== codePage) decoder = new TextDecoder(codePage);
  return decoder.decode(Uint8Array.from(name));
}

/** What Arbiter, Viennasweeper, Metasweeper and others write for a player who has given no name. */
const defaultNames =
  /^(|anonymous|anonymous! press f5 for setup|anonymous player|匿(名(玩家)?)?\s*(\(anonymous player\))?|双击设置姓名|player|unknown|guest)$/i;

/** Such a name does not say whose a game is. Chinese programs write theirs in GB 18030, whatever the setting. */
export const isDefaultName = (name: RawName): boolean =>
  defaultNames.test(decodeName(name, "gb18030").trim());
