// The community's real files, which lie beside the checkout and not in it.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasShared, sapperJson, shared } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { studyModule } from "../support/wasm";

const folder = join(shared, "formats/samples");
const samples = hasShared ? JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")).files : [];
const replays = samples.filter((sample) => "time_ms" in sample);
const scratch = scratchFolder();
const inspect = (path) => sapperJson(["inspect", "--json", path])[0];

describe.skipIf(!hasShared)("each sample", () => {
  test("gives its expected values", () => {
    for (const sample of samples) {
      const { sha256, origin, source, note, confirmed_by, disagreements, refused_by, ...rest } = sample;
      const { file, flop_player_variants, ms_toollib_ratios = {}, path, ...values } = rest;
      const found = inspect(join(folder, file));
      if (values.version === null) delete values.version;
      if (values.format === "mine") delete values.layout;
      expect(found, file).toMatchObject(values);
      if (path !== undefined) expect(found.path, file).toBeCloseTo(path, 2);
      for (const [name, ratio] of Object.entries(ms_toollib_ratios)) {
        // That library times an MVF by its events.
        if (!values.first_to_last_release_ms) expect(found[name], `${file} ${name}`).toBeCloseTo(ratio, 4);
      }
    }
  });

  test("is the same game in every format that can hold it, natively and in WebAssembly", async () => {
    const study = await studyModule();
    const fingerprint = (path) =>
      study.call("import_file", { name: path, file: readFileSync(path) }).game.fingerprint;
    for (const { file } of replays) {
      const original = join(folder, file);
      const { player, layout, result, time_ms, left, right, double } = inspect(original);
      const switchesMarks = /\smt\s/.test(readFileSync(original, "latin1")) && file.endsWith("rawvf");
      for (const extension of switchesMarks ? ["sapper", "rawvf"] : ["sapper", "rawvf", "evf"]) {
        const copy = join(scratch, `${basename(file)}.${extension}`);
        // The name is to come back as `inspect` showed it.
        const encoding = file.endsWith("rawvf") ? "UTF-8" : "GB18030";
        sapperJson(["convert", "--encoding", encoding, original, copy]);
        const same = { player: player.trim(), layout, result, time_ms, left, right, double };
        const found = inspect(copy);
        expect({ ...found, player: found.player.trim() }, copy).toMatchObject(same);
        expect(fingerprint(copy), copy).toBe(fingerprint(original));
      }
    }
  });
});
