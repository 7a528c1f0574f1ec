import { stringify } from "yaml";
import { fieldsOf, namedTypes, reachedFrom, shortName } from "../generated/schema.mjs";

const words = {
  boolean: { type: "boolean" },
  integer: { type: "integer" },
  real: { type: "number" },
  string: { type: "string" },
  cell: {
    description: "Column and row, from 0.",
    type: "array",
    items: { type: "integer" },
    minItems: 2,
    maxItems: 2,
  },
};

const error = {
  type: "object",
  required: ["error", "message"],
  properties: {
    error: { type: "string", description: "A stable code." },
    message: words.string,
    figures: {
      description: "The numbers in the message, by name.",
      type: "object",
      additionalProperties: words.integer,
    },
  },
};

const arrivalHeader = {
  name: "Sapper-Arrival",
  in: "header",
  description: "On a retry, the header of this name from the first 503. It dates the result.",
  schema: words.string,
};

const reference = (name) => ({ $ref: `#/components/schemas/${name}` });

function schemaOf(type) {
  if (type.named) return reference(shortName(type.named));
  if (type.nullable) return { oneOf: [schemaOf(type.nullable), { type: "null" }] };
  if (type.list) return { type: "array", items: schemaOf(type.list) };
  if (!words[type]) throw new Error(`A route's JSON cannot hold ${type}.`);
  return words[type];
}

const fieldSchema = ({ type, default: fallback, minimum, maximum }) => ({
  ...schemaOf(type),
  default: fallback,
  minimum,
  maximum,
});

function definitionOf(named) {
  if (named.values) return { enum: named.values };
  const fields = fieldsOf(named);
  const required = fields.filter(({ presence }) => presence === "always").map(({ name }) => name);
  return {
    type: "object",
    required: required.length > 0 ? required : undefined,
    properties: Object.fromEntries(fields.map((field) => [field.name, fieldSchema(field)])),
  };
}

function contentOf(body) {
  if (body.media) return { [body.media.split(";")[0]]: { schema: { description: body.description } } };
  return body.named && { "application/json": { schema: schemaOf(body) } };
}

function refusalsOf({ request, takes_player, takes_room, admits_banned, refusals }) {
  const all = [
    request.named && [400, "bad-field"],
    takes_player && [401, "no-token, bad-token"],
    takes_player && !admits_banned && [403, "banned"],
    takes_room && [404, "no-room"],
    ...refusals,
  ].filter(Boolean);
  const codesOf = (wanted) => all.flatMap(([status, codes]) => (status === wanted ? codes : [])).join(", ");
  return Object.fromEntries(
    all.map(([status]) => [status, { $ref: "#/components/responses/Refusal", description: codesOf(status) }]),
  );
}

function operationOf(protocol, route) {
  const { name, method, summary, details, subject, request, status, answer } = route;
  const query = method === "GET" && request.named ? fieldsOf(protocol.types[request.named]) : [];
  const parameters = [
    subject && { name: subject, in: "path", required: true, schema: words.string },
    ...query.map((field) => ({
      name: field.name,
      in: "query",
      required: field.presence === "always" || undefined,
      schema: fieldSchema(field),
    })),
    route.dated_by_arrival && arrivalHeader,
  ].filter(Boolean);
  const sent = method === "GET" ? undefined : contentOf(request);
  return {
    operationId: name,
    summary,
    description: details || undefined,
    security: route.takes_player ? [{ token: [] }] : undefined,
    parameters: parameters.length > 0 ? parameters : undefined,
    requestBody: sent && { required: true, content: sent },
    responses: { [status]: { description: "Success", content: contentOf(answer) }, ...refusalsOf(route) },
  };
}

export function openApiOf(protocol) {
  const paths = {};
  for (const route of protocol.routes) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(protocol, route) };
  }
  // A query's fields are parameters, so the query itself needs no schema. Nor do the socket's messages.
  const sentTypes = ({ method, request }) =>
    method === "GET" && request.named
      ? fieldsOf(protocol.types[request.named]).map(({ type }) => type)
      : request;
  const used = reachedFrom(
    protocol,
    protocol.routes.flatMap((route) => [route.answer].concat(sentTypes(route))),
  );
  const schemas = namedTypes(protocol)
    .filter((name) => used.has(name))
    .map((name) => [shortName(name), definitionOf(protocol.types[name])]);

  const document = {
    openapi: "3.1.0",
    info: {
      title: "Sapper leaderboard and rooms",
      version: "1",
      description:
        "Every refusal is a 4xx or 5xx with an Error. Any route may answer 408, 413, 429, 431 or 503; 429 and 503 carry Retry-After. hosting.md gives the limits.",
      license: { name: "MIT", identifier: "MIT" },
    },
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: {
        Refusal: {
          description: "A refusal",
          content: { "application/json": { schema: reference("Error") } },
        },
      },
      schemas: { ...Object.fromEntries(schemas), Error: error },
    },
  };
  const text = stringify(document, { aliasDuplicateObjects: false, lineWidth: 110 });
  return `# Written from src/server by \`node scripts/protocol-types.mjs\`. Do not edit.\n${text}`;
}
