import { join } from "node:path";
import { expect, test } from "vitest";
import { playedExample, runExample } from "../support/example";
import { repositoryOf } from "../support/repository";
import { scratchFolder } from "../support/scratch";

const scratch = scratchFolder();

test("the engine is built by FetchContent from a git URL, with clang", async () => {
  const url = `-DSAPPER_GIT_URL=${repositoryOf(join(scratch, "sapper"), ["CMakeLists.txt", "cmake", "src"])}`;
  const alone = "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON";
  const printed = await runExample(join(scratch, "fetched"), url, alone, "-DCMAKE_CXX_COMPILER=clang++-19");
  expect(printed).toMatch(playedExample);
});
