import { fieldsOf, namedTypes, reachedFrom, shortName } from "./schema.mjs";

/** The calls whose requests or answers the Python package hands on as they are. */
const handedOn = [
  "analyze",
  "evaluate",
  "explain_odds",
  "export_file",
  "find_puzzle",
  "generate",
  "hint",
  "import_file",
  "move",
  "review",
  "scan",
];

const words = {
  boolean: "bool",
  integer: "int",
  real: "float",
  string: "str",
  cell: "Cell",
  bytes: "bytes",
  doubles: "NDArray[np.float64]",
};

function spell(type) {
  if (type.named) return shortName(type.named);
  if (type.nullable) return `${spell(type.nullable)} | None`;
  return type.list ? `list[${spell(type.list)}]` : words[type];
}

export function pythonOf(schema) {
  const calls = [...schema.study, ...schema.picture].filter(({ name }) => handedOn.includes(name));
  const answers = reachedFrom(
    schema,
    calls.map(({ answer }) => answer),
  );

  // A key need not be an identifier, so these are calls and not classes.
  function declare(name) {
    const { values } = schema.types[name];
    const short = shortName(name);
    if (values) return `${short} = Literal[${values.map((value) => `"${value}"`).join(", ")}]`;
    if (!answers.has(name)) return [];
    const lines = fieldsOf(schema.types[name]).map(({ name, type, presence }) => {
      const quoted = `"${spell(type)}"`;
      return `    "${name}": ${presence === "optional" ? `NotRequired[${quoted}]` : quoted},\n`;
    });
    return `${short} = TypedDict("${short}", {\n${lines.join("")}})`;
  }

  const requests = reachedFrom(
    schema,
    calls.map(({ request }) => request),
  );
  const phase = (name) => shortName(name) === "Phase";
  return `${[
    '# Written from src/api by `npm run api-types`. Do not edit.\n"""The engine\'s names and answers."""',
    "from typing import Literal, NotRequired, TypedDict",
    "import numpy as np\nfrom numpy.typing import NDArray",
    'Cell = list[int]\n"""Column and row, from 0."""',
    ...namedTypes(schema)
      .filter((name) => answers.has(name) || requests.has(name) || phase(name))
      .flatMap(declare),
  ].join("\n\n")}\n`;
}
