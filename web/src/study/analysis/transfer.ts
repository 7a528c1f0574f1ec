// Questions from files, text and games, and back to text. The engine does the reading and the writing.

import { bounds, sizeOf } from "../../board/rect";
import type { Game } from "../../engine/game";
import { EngineError } from "../../engine/module";
import { study } from "../../engine/study";
import { type Rect, Tile } from "../../engine/types";
import { windowNear } from "../../explain/scene";
import { isPicture } from "../../ui/files";
import { loaded } from "../../ui/lazy";
import { maxCells } from "./edits";
import { isCounted, type Question, questionOf } from "./question";

/** Several times the largest position, with a space after each cell. */
const maxMegabytes = 1;

async function readPicture(source: Blob): Promise<Question> {
  // The answer needs it next, and shows a failure.
  study.warmUp().catch(() => {});
  return (await loaded(import("./scanning"))).scanPicture(source);
}

export async function readQuestion(source: Blob): Promise<Question> {
  if (isPicture(source)) return readPicture(source);
  if (source.size > maxMegabytes << 20) {
    throw new EngineError("file-too-large", `A position may take up to ${maxMegabytes} MiB.`, {
      max: maxMegabytes,
    });
  }
  const text = new Uint8Array(await source.arrayBuffer());
  const found = await study.call("read_position", { text, count_optional: true });
  const { width, height, mines, cells_beyond, tiles } = found;
  return questionOf(
    { width, height, mines, cells_beyond, tiles },
    found.counted ? mines : null,
    found.usual_mines,
  );
}

/** What the player knows. Of a board that is too large, the part around `seen`. */
export function questionIn(game: Game, seen: Rect): Question {
  const { width, height, mines } = game.board;
  const cropped = width * height > maxCells;
  const window = cropped ? windowNear(seen, game.board) : bounds(game.board);
  const known = game.position(window).tiles;
  const shown = game.tiles();
  const size = sizeOf(window);
  // The numbers at a window's edge come muted.
  const tiles = known.map((tile, index) =>
    tile <= Tile.flag
      ? tile
      : (shown[(window.top + Math.floor(index / size.width)) * width + window.left + (index % size.width)] ??
        tile),
  );
  return { ...questionOf({ ...size, mines, cells_beyond: 0, tiles }, cropped ? null : mines, null), cropped };
}

/** A `.mine` file, whose first line lacks the count if that is not known. */
export async function writeText(question: Question): Promise<string> {
  const text = new TextDecoder().decode(await study.call("write_position", question.position));
  return isCounted(question) ? text : text.replace(/x\d+\n/, "\n");
}
