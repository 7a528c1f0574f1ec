import { block, typescriptTypes } from "../generated/typescript.mjs";

export function protocolTypesOf(protocol) {
  const { routes, client_messages, server_messages } = protocol;
  const { spell, declarations } = typescriptTypes(
    protocol,
    [...routes.map(({ request }) => request), ...client_messages.map(({ type }) => type)],
    [...routes.map(({ answer }) => answer), ...server_messages.map(({ type }) => type)],
  );

  function requestOf({ subject, request }) {
    const parts = [
      subject && `{ ${subject}: string }`,
      request.media && "{ file: string }",
      request.named && spell(request, true),
    ];
    return parts.filter(Boolean).join(" & ") || "Record<string, never>";
  }

  const types = routes.map((route) => {
    const answer = spell(route.answer.media ? "bytes" : route.answer);
    return `${route.name}: { request: ${requestOf(route)}; answer: ${answer} };`;
  });
  const addresses = routes.map(({ name, method, path, answer }) => {
    const form = answer.named ? "json" : answer.media ? "bytes" : "nothing";
    return `${name}: ["${method}", "${path}", "${form}"],`;
  });
  const union = (name, messages, inRequest) =>
    messages.length === 0
      ? []
      : `export type ${name} =${messages
          .map(({ name, type }) => `\n  | ({ type: "${name}" } & ${spell(type, inRequest)})`)
          .join("")};`;

  return `${[
    "// Written from src/server by `node scripts/protocol-types.mjs`. Do not edit.",
    'import type { Cell } from "../../engine/generated/api";',
    block("export interface Routes", types),
    `/** Each route's method, its path and the form of its answer. */\n${block("export const routes =", addresses)} as const;`,
    union("ClientMessage", client_messages, true),
    union("ServerMessage", server_messages, false),
    declarations,
  ]
    .flat()
    .join("\n\n")}\n`;
}
