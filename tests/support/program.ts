import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");
/** SAPPER_PROGRAM names another build to test, such as one with sanitizers. */
export const program = resolve(root, process.env.SAPPER_PROGRAM || "build/native/sapper");

/** A sanitizer may go on after its report, or exit with the status that a test expects of a refusal. */
export function rejectSanitizerReport(log: string) {
  if (/\w+Sanitizer|: runtime error: /.test(log)) throw new Error(`A sanitizer reported:\n${log}`);
}

/** Public reference data, which may or may not lie beside the checkout. */
export const shared = resolve(root, "../shared");
export const hasShared = existsSync(shared);

export function sapper(args: string[], input: string | Uint8Array = "") {
  const { status, stdout, stderr } = spawnSync(program, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  rejectSanitizerReport(stderr);
  return { status, stdout, stderr };
}

/** Runs a command that must succeed, and parses each line of its output. */
export function sapperJson(args: string[], input: string | Uint8Array = "") {
  const { status, stdout, stderr } = sapper(args, input);
  if (status !== 0) throw new Error(`sapper ${args.join(" ")} exited with ${status}: ${stderr}`);
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
