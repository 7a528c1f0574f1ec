// The files that hosts are given, run as far as they can be without systemd or Docker.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { call } from "../support/client";
import { root } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

const scratch = scratchFolder();
const read = (path) => readFileSync(join(root, path), "utf8");

async function serve(args: string[], variables: string[] = []) {
  const server = await startServer(args, ["env", ...variables]);
  onTestFinished(() => server.stop());
  return server;
}

const unit = Object.fromEntries(
  Array.from(read("packaging/sapper.service").matchAll(/^(\w+)=(.*)$/gm), ([, key, value]) => [
    key,
    value.replaceAll("%S", scratch),
  ]),
);

test("the service keeps its data in its state folder, unless SAPPER_DB is set", async () => {
  const args = unit.ExecStart.split(" ").filter((word, index) => index > 1 && !word.startsWith("$"));
  const [own, chosen] = [join(scratch, "sapper/sapper.db"), join(scratch, "chosen.db")];
  await serve(args, [unit.Environment, `SAPPER_DB=${chosen}`]);
  expect([existsSync(own), existsSync(chosen)]).toEqual([false, true]);
  await serve(args, [unit.Environment]);
  expect(existsSync(own)).toBe(true);
});

test("the service never gives up on a database that is late", () => {
  expect(unit).toMatchObject({ Restart: "on-failure", StartLimitIntervalSec: "0", RestartSec: "2" });
});

test("a --db that overrules SAPPER_DB says so", async () => {
  const logWith = async (variable) => {
    const server = await serve(["--db", join(scratch, "a.db")], [`SAPPER_DB=${join(scratch, variable)}`]);
    await server.stop();
    return server.log();
  };
  expect(await logWith("b.db")).toContain("SAPPER_DB is ignored");
  expect(await logWith("a.db")).not.toContain("SAPPER_DB");
});

test("under compose, players behind a proxy on its network have limits of their own", async () => {
  const { services, networks } = parse(read("compose.yaml"));
  const [{ subnet }] = networks.default.ipam.config;
  const standIns = { [subnet]: "127.0.0.0/24", "0.0.0.0": "127.0.0.1", 8080: "0" };
  const args = services.sapper.command.slice(1).map((word) => standIns[word] ?? word);
  const { url } = await serve([...args, "--address-rate", "1"], ["SAPPER_METRICS_TOKEN="]);
  const statuses = [];
  for (const host of [1, 2, 1]) {
    statuses.push(
      (await call(url, "GET", "about", { headers: { "X-Forwarded-For": `192.0.2.${host}` } })).status,
    );
  }
  expect([...statuses, (await fetch(`${url}metrics`)).status]).toEqual([200, 200, 429, 403]);
});
