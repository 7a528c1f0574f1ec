// Screenshots of other people's Minesweepers, which lie beside the checkout and not in it.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasShared, program, root, sapper, sapperJson, shared } from "../support/program";

const folder = join(shared, "pictures");
const pictures = hasShared ? JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")) : [];
const own = join(root, "tests/fixtures/screenshot-beginner.png");

describe.skipIf(!hasShared)("the public screenshots", () => {
  test("at least 19 of 20 are read whole, and no cell is wrong without a doubt", () => {
    const whole = pictures
      .filter(({ rows }) => rows)
      .filter(({ file, rows, counter }) => {
        const [found] = sapperJson(["scan", "--json", join(folder, file)]);
        expect([found.width, found.height], file).toEqual([rows[0].length, rows.length]);
        const doubtful = new Set(found.doubtful.map(String));
        const wrong = rows.flatMap((line, row) =>
          [...line.replaceAll("?", ".")].flatMap((cell, col) =>
            found.rows[row][col] === cell ? [] : `${col},${row}`,
          ),
        );
        expect(
          wrong.filter((cell) => !doubtful.has(cell)),
          file,
        ).toEqual([]);
        const flags = rows.join("").split("F").length - 1;
        if (found.mines !== null && !rows.join("").includes("*"))
          expect(found.mines, file).toBe(counter + flags);
        return wrong.length === 0;
      });
    expect(whole.length).toBeGreaterThanOrEqual(19);
  });

  test("those without a board are refused", () => {
    const others = pictures.filter(({ rows }) => !rows);
    expect(others).toHaveLength(2);
    for (const { file } of others) {
      expect(sapper(["scan", join(folder, file)])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("No Minesweeper board"),
      });
    }
  });
});

describe.skipIf(!hasShared)("the pictures as people posted them", () => {
  const posted = hasShared ? JSON.parse(readFileSync(join(folder, "posted/expected.json"), "utf8")) : [];

  test.each(posted)(
    "$file is wrong only in a few doubted cells",
    ({ file, rows, cut_sides, safe, hidden }) => {
      const path = join(folder, "posted", file);
      const [found] = sapperJson(["scan", "--json", path]);
      expect(found.width).toBe(rows[0].length);
      // Where a board has no lines, a bar may hide its last row.
      expect(rows.length - found.height).toBeOneOf(file.includes("no-lines") ? [0, 1] : [0]);
      const doubtful = new Set(found.doubtful.map(String));
      const withoutDoubts = (lines) =>
        lines
          .slice(0, found.height)
          .map((line, row) =>
            line.replace(/./g, (cell, col) => (doubtful.has(`${col},${row}`) ? "?" : cell)),
          );
      expect(withoutDoubts(found.rows)).toEqual(withoutDoubts(rows));
      expect(doubtful.size).toBeLessThanOrEqual(3 + (hidden?.length ?? 0));
      expect(found.cut).toEqual(expect.arrayContaining(cut_sides ?? []));
      expect(found.lost).toBe(rows.join("").includes("*"));
      if (safe) expect(sapperJson(["analyze", "--json", path])[0].safe).toEqual(expect.arrayContaining(safe));
    },
  );

  test.each(["scan", "analyze", "hint"])("%s says that a lost game is lost", (command) => {
    expect(sapper([command, join(folder, "kmines-lost.png")]).stderr).toContain("This game is lost");
  });
});

test("what scan prints, as text or as JSON, is answered as the picture is", () => {
  const answer = (input) => {
    const [{ safe, mined, estimated }] = sapperJson(["analyze", "--json", "-"], input);
    return { safe, mined, estimated };
  };
  const part = join(root, "tests/fixtures/screenshot-part.webp");
  expect(sapperJson(["scan", "--json", part])[0]).toMatchObject({
    mines: null,
    cropped: true,
    cut: ["right", "bottom"],
  });
  const expected = answer(readFileSync(part));
  expect(expected.estimated).toBe(true);
  expect(expected.safe.length).toBeGreaterThan(0);
  expect(answer(sapper(["scan", part]).stdout)).toEqual(expected);
  expect(answer(sapper(["scan", "--json", part]).stdout)).toEqual(expected);
});

test("a photograph is turned upright as its EXIF says", () => {
  const rowsOf = (file) => sapperJson(["scan", "--json", file])[0].rows;
  expect(rowsOf(join(root, "tests/fixtures/screenshot-sideways.jpg"))).toEqual(rowsOf(own));
});

test("analyze, hint and convert take a picture for a position", () => {
  const [{ rows }] = sapperJson(["scan", "--json", own]);
  const text = JSON.stringify({ rows, mines: 10 });
  const { safe } = sapperJson(["analyze", "--json", own])[0];
  expect(safe.length).toBeGreaterThan(0);
  expect(safe).toEqual(sapperJson(["analyze", "--json", "-"], text)[0].safe);
  expect(sapperJson(["hint", "--json", "-"], readFileSync(own))).toEqual(
    sapperJson(["hint", "--json", "-"], text),
  );
  const converted = join(root, "build/screenshot.mine");
  sapper(["convert", "--force", own, converted]);
  expect(readFileSync(converted, "utf8")).toContain(rows[4].replaceAll(".", "H"));
});

test("a picture that is cut short, or too large by its header, is refused by name", () => {
  const png = readFileSync(own);
  expect(sapper(["scan", "-"], png.subarray(0, 200)).stderr).toContain("not a whole PNG, JPEG or WebP");
  const webp = readFileSync(join(root, "tests/fixtures/screenshot-part.webp"));
  expect(sapper(["scan", "-"], webp.subarray(0, 200)).stderr).toContain("not a whole PNG, JPEG or WebP");
  png.writeUInt32BE(9000, 16);
  png.writeUInt32BE(9000, 20);
  expect(sapper(["scan", "-"], png).stderr).toContain("40 million pixels");
});

// A sanitizer reserves more address space than any such limit allows.
test.skipIf(/build\/(sanitize|threads)\//.test(program))(
  "a picture that does not fit in memory is refused for that",
  () => {
    const png = readFileSync(own);
    png.writeUInt32BE(6300, 16);
    png.writeUInt32BE(6300, 20);
    const sixteenBitsOfFourChannels = [16, 6];
    png.set(sixteenBitsOfFourChannels, 24);
    const limited = ["-c", 'ulimit -v 300000 && exec "$0" scan -', program];
    expect(spawnSync("sh", limited, { input: png, encoding: "utf8" }).stderr).toContain("not enough memory");
  },
);
