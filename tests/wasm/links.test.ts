import { expect, test } from "vitest";
import { Game } from "../../web/src/engine/game";
import { Module } from "../../web/src/engine/module";
import { compiled } from "../support/wasm";

const play = await Module.create(compiled("play"));
const read = (board: string, layout: string) =>
  play.call("read_link", { parameters: [{ name: "board", value: board }], layout });

test("a link's mines are a bit a cell in base64url, and come back as they were", async () => {
  for (let width = 4; width < 28; width++) {
    const spec = { width, height: 5, mines: width };
    const game = await Game.create(compiled("play"), spec);
    game.deal(String(width), [0, 0], 0);
    const rows = JSON.parse(Buffer.from(game.save()).toString()).layout;
    const bits = `${rows.join("").replaceAll("*", "1").replaceAll(".", "0")}${"0".repeat(24)}`;
    const bytes = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
    const letters = bytes.toString("base64url").slice(0, Math.ceil((5 * width) / 6));
    expect(play.call("write_link", { spec, rows })).toBe(`board=${width}x5/${width}#layout=${letters}`);
    expect(read(`${width}x5/${width}`, letters).rows).toEqual(rows);
  }
});

test("mines that are cut short, foreign or of another board are refused", () => {
  const refusal = expect.objectContaining({ code: "bad-board-link" });
  expect(read("4x3/2", "AD").rows).toEqual(["....", "....", "..**"]);
  for (const letters of ["", "A", "ADA", "A+", "AH"]) expect(() => read("4x3/2", letters)).toThrow(refusal);
  const spec = { width: 4, height: 3, mines: 2 };
  expect(() => play.call("write_link", { spec, rows: ["**."] })).toThrow(refusal);
});
