// What every language's writer needs to know of the schema.

export const shortName = (name) => name.replace(/.*::/, "");

const namedIn = (type) => type.named ?? ((type.list ?? type.nullable) && namedIn(type.list ?? type.nullable));

/** A field that is given twice, as by two merged parts, counts once. */
export const fieldsOf = ({ fields = [] }) => [
  ...new Map(fields.map((field) => [field.name, field])).values(),
];

/** The full names of the types that these are made of. */
export function reachedFrom(schema, types, reached = new Set()) {
  for (const name of types.map(namedIn)) {
    if (!name || reached.has(name)) continue;
    reached.add(name);
    const parts = fieldsOf(schema.types[name]).map(({ type }) => type);
    reachedFrom(schema, parts, reached);
  }
  return reached;
}

/** Whether a request may give the type in ways that an answer never does. */
export function looserInRequests(schema, name) {
  return [...reachedFrom(schema, [{ named: name }])]
    .flatMap((part) => fieldsOf(schema.types[part]))
    .some(({ type, presence }) => presence === "default" || type === "bytes");
}

/** Sorted by their short names, which must differ. */
export function namedTypes(schema) {
  const byShortName = new Map();
  for (const name of Object.keys(schema.types)) {
    const other = byShortName.get(shortName(name));
    if (other) throw new Error(`${other} and ${name} would share a name.`);
    byShortName.set(shortName(name), name);
  }
  return [...byShortName.keys()].sort().map((name) => byShortName.get(name));
}
