// The catalogues, and what the build does with a translator's slips.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { compileWords } from "../../scripts/words.mjs";
import { EngineError } from "../../web/src/engine/module";
import { describeError } from "../../web/src/i18n/errors";
import { formatPercent, formatProgress, formatSpeed } from "../../web/src/i18n/format";
import { joinSentences, labelled } from "../../web/src/i18n/join";
import { chooseLanguage, language } from "../../web/src/i18n/language";
import { fetchAllWords, fetchWords } from "../../web/src/i18n/messages";
import { describeSeconds } from "../../web/src/i18n/names";
import { languages } from "../../web/src/storage/languages";
import { root } from "../support/program";
import { scratchFolder } from "../support/scratch";

afterEach(() => {
  language.value = "en";
});

const english = { title: "Rooms", won: "{name} won {n, plural, one {# game} other {# games}}" };
const russian = { title: "Комнаты", won: "{name}: {n, plural, one {# игра} few {# игры} other {# игр}}" };

const folder = scratchFolder();

function build(translation) {
  for (const [tongue, text] of [
    ["en", JSON.stringify(english)],
    ["ru", typeof translation === "string" ? translation : JSON.stringify(translation)],
  ]) {
    mkdirSync(join(folder, "words", tongue), { recursive: true });
    writeFileSync(join(folder, "words", tongue, "rooms.json"), text);
  }
  compileWords({ from: join(folder, "words"), to: join(folder, "out"), draft: false });
  return readFileSync(join(folder, "out/words.ru.rest.js"), "utf8");
}

test("a catalogue that Windows saved builds as a clean one does", () => {
  const saved = `\uFEFF${JSON.stringify(russian, null, 2).replaceAll("\n", "\r\n")}`;
  expect(build(russian)).toContain("Комнаты");
  expect(build(saved)).toBe(build(russian));
});

test.each([
  [{ title: undefined }, "ru.rooms.title: the message is missing"],
  [{ title: "" }, "ru.rooms.title: the message is missing"],
  [{ titel: "Комнаты" }, "ru.rooms.titel: English has no such message"],
  [{ won: "{name}: {n, plural, one {# игра}" }, "ru.rooms.won: "],
  [{ won: "{name}: {n, plural, one {# игра}}" }, 'lacks its "other" case'],
  [{ won: "{name}: {n, plural, two {#} other {#}}" }, "two is not valid"],
  [{ won: "{имя}: {n}" }, "English has no blank {имя}"],
  [{ won: "{n}" }, "the blank {name} is left out"],
  [{ won: "{name}" }, "the blank {n} is left out"],
  [{ won: "{name, number}: {n}" }, "{name} is no number"],
])("the build refuses %j", (slip, message) => {
  expect(() => build({ ...russian, ...slip })).toThrow(message);
});

test("a file that is not JSON is named", () => {
  expect(() => build('{"title": "Комнаты",}')).toThrow("ru/rooms.json");
});

test("each language of the settings has a folder, and each folder a language", () => {
  expect(readdirSync(join(root, "web/words")).sort()).toEqual(languages.toSorted());
});

test.each([
  ["pt-PT", "pt-BR"],
  ["es-419", "es"],
  ["de-CH", "de"],
  ["KO", "ko"],
  ["fr ru en", "ru"],
  ["en-GB ja", "en"],
  ["zh-HK", "zh-Hant"],
  ["zh-Hans-HK", "zh-Hans"],
  ["yue", "zh-Hant"],
  ["fr est", "en"],
])("a browser that asks for %s gets %s", (tags, chosen) => {
  expect(chooseLanguage(tags.split(" "))).toBe(chosen);
});

test("a refusal is translated if it can fill the sentence's blanks, and else keeps the engine's message", async () => {
  await fetchAllWords();
  await fetchWords("de");
  const error = (figures) => new EngineError("room-full", "This room is full.", figures);
  expect(describeError(error({ max: 2000 }))).toBe("This room is full.");
  language.value = "de";
  expect(describeError(error({ max: 2000 }))).toMatch(/Raum.* 2\.000 /);
  expect(describeError(error({}))).toBe("Fehler: This room is full.");
});

test.each([
  ["en", "12.5% 0% 1.250 s 0.25×"],
  ["de", "12,5\u00a0% 0\u00a0% 1,250 s 0,25×"],
  ["ja", "12.5% 0% 1.250秒 0.25×"],
])("figures and their units are written as in %s", async (tongue, written) => {
  await fetchWords(tongue);
  language.value = tongue;
  const figures = [formatPercent(0.125, 1), formatPercent(0, 1), describeSeconds(1250), formatSpeed(0.25)];
  expect(figures.join(" ")).toBe(written);
});

test("progress is rounded down, but never below a whole percent that was reached", () => {
  for (let percent = 0; percent <= 100; percent++) expect(formatProgress(percent / 100)).toBe(`${percent}%`);
  expect([0.299, 1 - 1e-9].map(formatProgress)).toEqual(["29%", "99%"]);
});

test.each([
  ["en", "A B", "A: B"],
  ["ko", "A B", "A: B"],
  ["ja", "AB", "A：B"],
  ["zh-Hant", "AB", "A：B"],
])("texts are joined as in %s", (tongue, sentences, label) => {
  language.value = tongue;
  expect([joinSentences(["A", false, 0, "", undefined, "B"]), labelled("A", "B")]).toEqual([
    sentences,
    label,
  ]);
});

test("no message carries a space for its neighbour", () => {
  const files = readdirSync(join(root, "web/words"), { recursive: true }).filter((name) =>
    name.endsWith(".json"),
  );
  const lines = files.flatMap((name) => readFileSync(join(root, "web/words", name), "utf8").split("\n"));
  expect(lines.filter((line) => /": "( |.* ",?$)/.test(line) && !line.includes('"comma"'))).toEqual([]);
});
