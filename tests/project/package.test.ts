import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { packaged } from "../support/packages";
import { root, sapper } from "../support/program";
import { scratchFolder, shell } from "../support/scratch";
import { startServer } from "../support/server";

const scratch = scratchFolder();
const unpacked = join(scratch, "unpacked");
const deb = () => packaged(/^sapper_\d+\.\d+\.\d+_\w+\.deb$/);

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();

beforeAll(() => {
  shell(scratch, "dpkg-deb", "--raw-extract", deb(), unpacked);
});

test("the unpacked program serves every file of its own copy of the page", async () => {
  const page = join(unpacked, "usr/share/sapper/web");
  expect(filesIn(page)).toEqual(filesIn(join(root, "build/web")));
  // A file that only the package has shows that the checkout is not being served.
  writeFileSync(join(page, "index.html"), "<!doctype html><title>Unpacked</title>");
  const server = await startServer([], [], join(unpacked, "usr/bin/sapper"));
  try {
    for (const name of filesIn(page).filter((file) => !file.endsWith(".gz"))) {
      const answer = await fetch(server.url + name, { headers: { "Accept-Encoding": "identity" } });
      expect(Buffer.from(await answer.arrayBuffer()).equals(readFileSync(join(page, name))), name).toBe(true);
    }
  } finally {
    await server.stop();
  }
});

test("the package depends on the libraries that the program loads", () => {
  const depends = shell(scratch, "dpkg-deb", "--field", deb(), "Depends");
  for (const library of ["libc6", "libsoci-sqlite3", "libsoci-postgresql", "libsodium", "libncursesw6"]) {
    expect(depends).toContain(library);
  }
});

test("installing starts no service", () => {
  expect(existsSync(join(unpacked, "usr/lib/systemd/system/sapper.service"))).toBe(true);
  expect(filesIn(join(unpacked, "DEBIAN"))).toEqual(["control", "md5sums"]);
  expect(filesIn(unpacked).filter((name) => name.includes(".wants"))).toEqual([]);
});

test("the man page and the manual describe every command and option", () => {
  const man = gunzipSync(readFileSync(join(unpacked, "usr/share/man/man1/sapper.1.gz"))).toString();
  const docs = ["command-line.md", "hosting.md", "bots.md", "terminal.md"]
    .map((name) => readFileSync(join(unpacked, "usr/share/doc/sapper", name), "utf8"))
    .join();
  const commands = sapper(["--help"])
    .stdout.split("Subcommands:")[1]
    .match(/(?<=^ {2})[a-z]+/gm);
  expect(commands).toContain("serve");
  for (const command of commands) {
    expect(man).toMatch(new RegExp(`^\\.SS "sapper ${command}\\b`, "m"));
    for (const option of sapper([command, "--help"]).stdout.match(/--(?!help)[a-z-]+/g) ?? []) {
      expect(docs.includes(option), `${command} ${option}`).toBe(true);
    }
  }
});

const manuals = [
  "man/man1/sapper.1.gz",
  "bash-completion/completions/sapper",
  "zsh/vendor-completions/_sapper",
  "fish/vendor_completions.d/sapper.fish",
];

test("the package has the completions where each shell looks", () => {
  expect(filesIn(join(unpacked, "usr/share"))).toEqual(expect.arrayContaining(manuals));
});

test("the sdist holds all the source of the engine and the Python package", () => {
  const listed = shell(scratch, "tar", "-tzf", packaged(/^sapper_minesweeper-.*\.tar\.gz$/));
  const source = ["src/api", "src/json", "src/python", "src/sapper"].flatMap((folder) =>
    filesIn(join(root, folder)).map((file) => join(folder, file)),
  );
  expect(listed.split("\n").map((path) => path.replace(/^[^/]+\//, ""))).toEqual(
    expect.arrayContaining(source.filter((file) => !file.includes("__pycache__"))),
  );
});

test("the archive holds the built page in one folder", () => {
  const folder = join(scratch, "archive");
  mkdirSync(folder);
  shell(folder, "tar", "-xf", packaged(/^sapper-web_.*\.tar\.gz$/));
  const [page, ...others] = readdirSync(folder);
  expect(others).toEqual([]);
  expect(filesIn(join(folder, page))).toEqual(filesIn(join(root, "build/web")));
});

test("the portable archive serves its own page, through a link, and loads no library of the system", async () => {
  const folder = join(scratch, "portable");
  mkdirSync(folder);
  shell(folder, "tar", "-xf", packaged(/^sapper_.*_linux-[^-]+\.tar\.gz$/), "--strip-components=1");
  const librariesOf = (...args) => {
    const options = { cwd: folder, encoding: "utf8" as const, env: { LD_DEBUG: "libs" } };
    const { stderr } = spawnSync("lib/loader", ["--library-path", "lib", "lib/sapper", ...args], options);
    return stderr.match(/(?<=calling init: ).*/g).join(" ");
  };
  expect(librariesOf("--version")).toContain("lib/libc.so.6");
  expect(librariesOf("--version")).not.toContain("libpq");
  // No database listens in that folder, but the client is loaded to find that out.
  const withPostgres = librariesOf("admin", "held", "--db", `postgresql:///none?host=${folder}`);
  expect(withPostgres).toContain("lib/libpq.so");
  expect(withPostgres).not.toMatch(/(^| )\//);
  expect(filesIn(join(folder, "share"))).toEqual(expect.arrayContaining(manuals));
  expect(readFileSync(join(folder, "share/licences/sources.txt"), "utf8")).toMatch(/glibc.*soci/s);

  writeFileSync(join(folder, "share/sapper/web/index.html"), "Portable");
  symlinkSync(join(folder, "bin/sapper"), join(scratch, "linked"));
  const server = await startServer([], [], join(scratch, "linked"));
  try {
    expect(await (await fetch(server.url, { headers: { "Accept-Encoding": "identity" } })).text()).toBe(
      "Portable",
    );
  } finally {
    await server.stop();
  }
});
