// Writes the page's types of the server's protocol, and docs/openapi.yaml. With --check, fails instead if one is
// out of date.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root, writeGenerated } from "./generated/files.mjs";
import { openApiOf } from "./protocol/openapi.mjs";
import { protocolTypesOf } from "./protocol/typescript.mjs";

execFileSync("cmake", ["--build", "build/native", "--target", "describe_protocol", "--parallel", "2"], {
  cwd: root,
  stdio: "inherit",
});
/** See src/server/describe/describe.cpp. */
const protocol = JSON.parse(execFileSync(join(root, "build/native/describe_protocol"), { encoding: "utf8" }));
for (const route of protocol.routes) route.subject = /\{(\w+)\}/.exec(route.path)?.[1];

writeGenerated("web/src/server/generated/protocol.ts", protocolTypesOf(protocol));
writeGenerated("docs/openapi.yaml", openApiOf(protocol));
