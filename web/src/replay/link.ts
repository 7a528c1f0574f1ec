// The value of `replay` in `#/review?replay=VERSION.DATA`.

import { EngineError } from "../engine/module";
import type { Bytes } from "../engine/types";
import { fromText, toText } from "../storage/base64";
import { pack, unpack } from "./packing";

const version = 1;
/** Firefox opens no address much longer than this. */
const maxLength = 1_000_000;

export async function writeLink(replay: Bytes): Promise<string> {
  const text = `${version}.${toText(await pack(replay))}`;
  if (text.length <= maxLength) return text;
  throw new EngineError("link-too-long", "This replay is too long for a link. Send it as a file.");
}

export async function readLink(text: string): Promise<Bytes> {
  // Mail programs break long lines, and the full stop or bracket of a sentence gets copied with its link.
  const [, stated, data = ""] = /^(\d+)\.([\w-]*)/.exec(text.replace(/\s/g, "")) ?? [];
  if (Number(stated) > version) throw new EngineError("newer-link", "This link needs a newer Sapper.");
  try {
    return await unpack(fromText(data));
  } catch (error) {
    if (error instanceof EngineError) throw error;
    throw new EngineError(
      "damaged-link",
      "This link is cut short or damaged. Ask for it again, or for a file.",
    );
  }
}
