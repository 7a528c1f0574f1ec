// Adds up the JUnit reports in a folder, and names every test that was skipped.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { XMLParser } from "fast-xml-parser";

const [folder] = process.argv.slice(2);
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  isArray: (name) => name === "testsuite" || name === "testcase",
});
const cases = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".xml"))
  .flatMap((name) => parser.parse(readFileSync(join(folder, name))).testsuites.testsuite ?? [])
  .flatMap((suite) => suite.testcase ?? []);

const failed = cases.filter((test) => "failure" in test || "error" in test);
const skipped = cases.filter((test) => "skipped" in test || test.status === "notrun");
const passed = cases.length - failed.length - skipped.length;
for (const name of new Set(skipped.map((test) => `${test.classname}: ${test.name}`))) {
  console.log(`Skipped: ${name}`);
}
console.log(`${passed} passed, ${failed.length} failed, ${skipped.length} skipped`);
process.exitCode = failed.length > 0 || passed === 0 ? 1 : 0;
