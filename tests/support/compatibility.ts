// Finds what the oldest supported browsers lack, by MDN's compatibility data.

import { createRequire } from "node:module";
import ts from "typescript";
import oldest from "../../web/oldest-browsers.json" with { type: "json" };

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** An entry of the data. What has none, as a name of our own has not, is not too new. */
function isTooNew(feature, prefixesCount = false): boolean {
  const supports = (limit: number) => (way, place: number) =>
    !way.flags &&
    // The latest comes first; an earlier one ends where it was improved on.
    (place > 0 || !way.version_removed) &&
    (prefixesCount || !(way.prefix || way.alternative_name)) &&
    Number.parseFloat(String(way.version_added).replace("≤", "")) <= limit;
  const support = feature?.__compat?.support;
  return (
    !!support &&
    Object.entries(oldest).some(([browser, limit]) => ![support[browser]].flat().some(supports(limit)))
  );
}

const interfaces = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
const tooNewMembers = new Set(
  Object.values(interfaces).flatMap((members) =>
    Object.keys(members)
      .filter((name) => isTooNew(members[name]))
      .map((name) => name.replace(/_static$/, "")),
  ),
);

/** What the data may file a member under: TypeScript also has mixins and read-only twins. */
function ownersOf(type: ts.Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  const name = type.symbol?.name.replace(/^Readonly|(?<=^Iterator)Object$/, "");
  const bases = ((type as ts.TypeReference).target ?? type).getBaseTypes() ?? [];
  return [
    /^(Int|Uint|Float|Big\w+)\d+\w*Array$/.test(name) ? "TypedArray" : name,
    name,
    ...bases.flatMap(ownersOf),
  ];
}

function featuresOf(node: ts.Node, program: ts.Program): [name: string, feature: unknown][] {
  const checker = program.getTypeChecker();
  const isBuiltIn = (name: ts.Node) =>
    checker
      .getSymbolAtLocation(name)
      ?.declarations?.some((found) => program.isSourceFileDefaultLibrary(found.getSourceFile()));
  const members = (holder: ts.Node, name: string): [string, unknown][] => {
    const named = Object.hasOwn(interfaces, holder.getText()) ? [holder.getText()] : [];
    const key = (owner: string) => (named.includes(owner) && owner in api ? `${name}_static` : name);
    return [...named, ...ownersOf(checker.getTypeAtLocation(holder))]
      .filter((owner) => interfaces[owner]?.[key(owner)]?.__compat)
      .slice(0, 1)
      .map((owner) => [`${owner}.${name}`, interfaces[owner][key(owner)]]);
  };
  if (ts.isPropertyAccessExpression(node)) {
    // `navigator.vibrate?.()` copes with its absence.
    const guarded = node.parent.questionDotToken && node.parent.expression === node;
    const wanted = !guarded && tooNewMembers.has(node.name.text) && isBuiltIn(node.name);
    return wanted ? members(node.expression, node.name.text) : [];
  }
  if (ts.isIdentifier(node) && node.parent.name !== node && !ts.isTypeNode(node.parent)) {
    const feature = interfaces[node.text] ?? api.Window[node.text];
    return isTooNew(feature) && isBuiltIn(node) ? [[node.text, feature]] : [];
  }
  if (ts.isJsxAttribute(node)) {
    const [tag, name] = [node.parent.parent.tagName.getText(), node.name.getText().toLowerCase()];
    return html.elements[tag]
      ? [[`<${tag} ${name}>`, html.elements[tag][name] ?? html.global_attributes[name]]]
      : [];
  }
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    const [first] = node.arguments;
    const { expression: holder, name } = node.expression;
    if (!first || !ts.isStringLiteral(first)) return [];
    if (name.text === "addEventListener") return members(holder, `${first.text}_event`);
    if (name.text === "setAttribute") {
      const known = [html.global_attributes, ...Object.values(html.elements)].map(
        (element) => element[first.text],
      );
      return [[first.text, known.find((feature) => feature && !isTooNew(feature)) ?? known.find(Boolean)]];
    }
  }
  return [];
}

/** Each interface, member, event or attribute that is too new, with a file that uses it. */
export function tooNewInScripts(program: ts.Program): Record<string, string> {
  const found = {};
  for (const path of program.getRootFileNames()) {
    const visit = (node: ts.Node) => {
      for (const [name, feature] of featuresOf(node, program)) if (isTooNew(feature)) found[name] = path;
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(path));
  }
  return found;
}

/** The same for a minified style sheet, in which the build has added the prefixes. */
export function tooNewInStyles(sheet: string): string[] {
  const all = (pattern: RegExp) => [...sheet.matchAll(pattern)];
  const functions = Object.assign({}, css.types.color, css.types.gradient, css.types.image, css.types);
  const features = [
    ...all(/[{;]([a-z][a-z-]*):([^;{}]+)(?=[;}])/g).flatMap(([, property, value]) => [
      [property, css.properties[property]],
      ...value.split(/[ ,]/).map((word) => [`${property}: ${word}`, css.properties[property]?.[word]]),
      ...[...value.matchAll(/([a-z-]+)\(/g)].map(([call, name]) => [`${call})`, functions[name]]),
    ]),
    // A selector with a maker's prefix is meant for one browser alone.
    ...all(/:([a-z][a-z-]*)(?=[^;{}]*\{)/g).map(([selector, name]) => [selector, css.selectors[name]]),
    ...all(/@([a-z-]+)/g).map(([rule, name]) => [rule, css["at-rules"][name]]),
  ];
  return [...new Set(features.filter(([, feature]) => isTooNew(feature, true)).map(([name]) => name))];
}
