// An error's code is declared where it is raised, and nowhere else. This finds them all in the source.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import english from "../../web/src/i18n/en/errors";
import simplified from "../../web/src/i18n/zh-Hans/errors";
import traditional from "../../web/src/i18n/zh-Hant/errors";
import { root } from "../support/program";

/** Where refusals can come to the page from. */
const folders = ["src/sapper", "src/json", "src/api", "src/server", "web/src"];

/** Only the host of a server sees these, in a terminal. */
const forHosts = new Set(
  `bad-database bad-proxy cannot-listen database-in-use file-exists no-database no-page no-player not-a-scraper
   not-sqlite page-too-large port-taken unranked unreadable unwritable`.split(/\s+/),
);

const code = String.raw`\s*"([a-z][a-z0-9-]*)",`;
/** As the first argument of `refuse…`, `fail…`, `cannot…` or `…Error`. */
const inCall = new RegExp(String.raw`(?:\b(?:refuse|fail|cannot)\w*|Error)[({]+${code}`, "g");
/** As `{"code", "A sentence."}`, which is not among the pairs of a JSON object. */
const inBraces = new RegExp(String.raw`(?<![{}],?\s*)\{${code}(?:"[^"\n]*"|[^;{}"])*?"[^"\n]*\."`, "g");

const source = folders
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.([ch]pp|tsx?)$/.test(file) && !file.startsWith("i18n"))
      .map((file) => readFileSync(join(root, folder, file), "utf8")),
  )
  .join("\n");
const raised = new Set(
  [inCall, inBraces].flatMap((form) => Array.from(source.matchAll(form), ([, name]) => name)),
);

test("codes are found in each way of raising them", () => {
  expect([...raised]).toEqual(
    expect.arrayContaining([
      "bad-size",
      "bad-field",
      "busy",
      "format-rules",
      "no-guess-odd-mines",
      "newer-link",
    ]),
  );
});

test.each([
  ["zh-Hans", simplified],
  ["zh-Hant", traditional],
])("every error has a sentence in %s", (_language, { sentences }) => {
  expect([...raised].filter((name) => !forHosts.has(name) && !(name in sentences))).toEqual([]);
});

test("every sentence belongs to a code in the source", () => {
  const translated = [english, simplified, traditional].flatMap(({ sentences }) => Object.keys(sentences));
  expect([...translated, ...forHosts].filter((name) => !source.includes(`"${name}"`))).toEqual([]);
});

test("the translations of an error have the same blanks", () => {
  const blanks = ({ sentences }) =>
    Object.fromEntries(
      Object.entries(sentences).map(([name, text]) => [name, `${text}`.match(/\{\w+\}/g)?.sort()]),
    );
  expect(blanks(traditional)).toEqual(blanks(simplified));
});
