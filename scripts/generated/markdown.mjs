import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gameCalls, openCalls } from "./call-summaries.mjs";
import { root } from "./files.mjs";
import { fieldsOf, namedTypes, reachedFrom, shortName } from "./schema.mjs";

const introduction = `<!-- Written from src/api by \`npm run api-types\`. Do not edit. -->

# The engine's calls

The page talks to the engine in calls, and the Python and npm packages let you make the same ones. A call takes one
object and gives one answer. Try the packages' named functions first: they are simpler, and they stay the same between
releases. Calls follow the page's needs, so their fields may change.

\`\`\`python
sapper.call("kind", level="expert", no_guess=True)["most_stalls"]
\`\`\`

\`\`\`js
sapper.call("kind", { level: "expert", no_guess: true }).most_stalls;
\`\`\`

- A call that is refused raises \`SapperError\`.
- A cell is \`[column, row]\`, counted from 0. A seed is a whole number in a string, since it has 64 bits.
- Bytes are \`bytes\` in Python and a \`Uint8Array\` in JavaScript. A request may give text in their place.
- An array of numbers is a NumPy array in Python and a \`Float64Array\` in JavaScript.
- A position's \`tiles\` are one byte for each cell, row by row: 0 to 8 for a number, 9 if covered and 10 if flagged.
- An optional field may be missing from a request or an answer. A field with a default may be left out of a request.`;

const words = {
  nothing: "nothing",
  boolean: "true or false",
  integer: "whole number",
  real: "number",
  string: "text",
  cell: "cell",
  bytes: "bytes",
  doubles: "array of numbers",
  refusal: "`{error, message, figures}`",
};

function spell(type) {
  if (type.named) {
    const name = shortName(type.named);
    return name === "NoRequest" ? words.nothing : `[${name}](#type-${name.toLowerCase()})`;
  }
  if (type.nullable) return `${spell(type.nullable)}, or null`;
  return type.list ? `list of ${spell(type.list)}` : words[type];
}

const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** The members of every struct in the source, by the struct's name, with their types and `///` comments. */
function readStructs() {
  const structs = new Map();
  const member =
    /((?:^ {2}\/\/\/ .*\n)*)^ {2}([\w:<>, ]+?) (\w+)(?: = [^;]+|\{[^;]*\})?;(?: +\/\/\/< (.*))?/gm;
  const headers = readdirSync(join(root, "src"), { recursive: true }).filter((name) =>
    /^(api|json|sapper)\/.*\.hpp$/.test(name),
  );
  for (const header of headers.sort()) {
    const text = readFileSync(join(root, "src", header), "utf8");
    for (const [, name, body] of text.matchAll(/^struct (\w+)[^{;]*\{\n([\s\S]*?)^\};/gm)) {
      const members = Array.from(body.matchAll(member), ([, above, type, name, beside = ""]) => ({
        name,
        type,
        comment: `${above.replaceAll("///", "")} ${beside}`
          .replace(/\s+/g, " ")
          .replaceAll("|", "\\|")
          .trim(),
      }));
      structs.set(name, [...(structs.get(name) ?? []), ...members]);
    }
  }
  return structs;
}

/** A field is a member of the struct itself, or of a part that its shape merges. */
function commentOn(structs, struct, field, fieldNames) {
  const members = structs.get(struct) ?? [];
  const own = members.find(({ name }) => name === field);
  if (own) return own.comment;
  const merged = members.filter(({ name, type }) => !fieldNames.includes(name) && type !== struct);
  return merged.map(({ type }) => commentOn(structs, type, field, fieldNames)).find(Boolean) ?? "";
}

function describeType(schema, structs, name) {
  const short = shortName(name);
  const { values } = schema.types[name];
  if (values) return `### Type ${short}\n\nOne of ${values.map((value) => `\`${value}\``).join(", ")}.`;
  const fields = fieldsOf(schema.types[name]);
  const names = fields.map((field) => field.name);
  const rows = fields.map((field) => {
    const notes = [
      spell(field.type),
      field.maximum < 2 ** 53 && `from ${field.minimum} to ${field.maximum}`,
      field.presence === "optional" && "optional",
      field.presence === "default" && ("default" in field ? `default \`${field.default}\`` : "has a default"),
    ];
    return [
      `\`${field.name}\``,
      notes.filter(Boolean).join("; "),
      commentOn(structs, short, field.name, names),
    ];
  });
  return `### Type ${short}\n\n${table(["field", "type", "notes"], rows)}`;
}

export function markdownOf(schema) {
  const all = [...schema.play, ...schema.game, ...schema.study, ...schema.picture];
  const summaries = Object.assign({}, gameCalls, ...Object.values(openCalls));
  const unexplained = all.map(({ name }) => name).filter((name) => !summaries[name]);
  if (unexplained.length > 0) {
    const message = `scripts/generated/call-summaries.mjs says nothing of: ${unexplained.join(", ")}.`;
    if (process.argv.includes("--check")) throw new Error(message);
    console.warn(message);
  }

  const callsIn = (group) => Object.keys(group).flatMap((name) => all.filter((call) => call.name === name));
  const sections = Object.entries(openCalls).map(([heading, group]) => {
    const rows = callsIn(group).map(({ name, request, answer }) => [
      `\`${name}\``,
      group[name],
      spell(request),
      spell(answer),
    ]);
    return `## ${heading}\n\n${table(["call", "what it does", "request", "answer"], rows)}`;
  });
  const open = Object.values(openCalls).flatMap(callsIn);
  const reached = reachedFrom(
    schema,
    open.flatMap(({ request, answer }) => [request, answer]),
  );
  const structs = readStructs();
  return `${[
    introduction,
    ...sections,
    "## A game in progress",
    "`call` keeps no game, so it cannot make these. The page and the packages' games are built on them.",
    table(
      ["call", "what it does"],
      callsIn(gameCalls).map(({ name }) => [`\`${name}\``, gameCalls[name]]),
    ),
    "## Types",
    ...namedTypes(schema)
      .filter((name) => reached.has(name) && shortName(name) !== "NoRequest")
      .map((name) => describeType(schema, structs, name)),
  ].join("\n\n")}\n`;
}
