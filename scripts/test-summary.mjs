// Adds up the JUnit reports in a folder: where the time went, which tests were skipped, and the totals.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { XMLParser } from "fast-xml-parser";

const slowestShown = 12;

const [folder] = process.argv.slice(2);
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  isArray: (name) => name === "testsuite" || name === "testcase",
});
const cases = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".xml"))
  .flatMap((name) => {
    const part = basename(name.split(sep)[0], ".xml");
    const suites = parser.parse(readFileSync(join(folder, name))).testsuites.testsuite ?? [];
    return suites.flatMap((suite) => suite.testcase ?? []).map((test) => ({ ...test, part }));
  });

function printTimes(title, nameOf, most) {
  const seconds = new Map();
  for (const test of cases)
    seconds.set(nameOf(test), (seconds.get(nameOf(test)) ?? 0) + Number(test.time ?? 0));
  console.log(title);
  for (const [name, spent] of [...seconds].sort((a, b) => b[1] - a[1]).slice(0, most)) {
    console.log(`${spent.toFixed(0).padStart(6)}  ${name}`);
  }
}

printTimes("Seconds in each part's tests, some of which run side by side:", ({ part }) => part);
printTimes("Seconds in the slowest files:", ({ part, classname }) => `${part}: ${classname}`, slowestShown);

const failed = cases.filter((test) => "failure" in test || "error" in test);
const skipped = cases.filter((test) => "skipped" in test || test.status === "notrun");
const passed = cases.length - failed.length - skipped.length;
for (const name of new Set(skipped.map((test) => `${test.classname}: ${test.name}`))) {
  console.log(`Skipped: ${name}`);
}
console.log(`${passed} passed, ${failed.length} failed, ${skipped.length} skipped`);
process.exitCode = failed.length > 0 || passed === 0 ? 1 : 0;
