// Lists what the stylesheets and scripts named as arguments use, with no fallback, that a
// supported browser lacks. The data is MDN's.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import postcss from "postcss";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const browsers = require("../../macros/hooks/browsers.json");

// The newest edition whose syntax all of them parse.
const ECMASCRIPT = 2022;

const isAtMost = (a, b) => a.localeCompare(`${b}.0`, "en", { numeric: true }) <= 0;

/** The browsers in which the feature works under none of these prefixes. */
function lacking(feature, prefixes = [""]) {
  const works = ({ compat_id, version }) =>
    [feature.__compat.support[compat_id] ?? []].flat().some((support) => {
      const { version_added: added, version_removed: removed, prefix = "" } = support;
      const plain = !support.flags && !support.alternative_name && prefixes.includes(prefix);
      const gone = removed && isAtMost(removed, version);
      return plain && added && isAtMost(added.replace("≤", ""), version) && !gone;
    });
  return feature?.__compat ? browsers.filter((one) => !works(one)).map(({ name }) => name) : [];
}

/** Every feature in these trees, by its own name. */
function byName(trees, depth, found = new Map()) {
  for (const [key, feature] of trees.flatMap(Object.entries)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}

/** A name does not say whose it is, so it passes if any feature of that name does. */
const fewestLacking = (features = []) =>
  features.map((feature) => lacking(feature)).sort((a, b) => a.length - b.length)[0] ?? [];

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const withoutText = (value) => value.replace(/"[^"]*"/g, '""').replace(/url\([^)]*\)/g, "");
const isInSupports = (node) =>
  Boolean(node) && (node.name === "supports" || isInSupports(node.parent));
const CSS_TYPES = byName([css.types], 3);

function* valueFeatures({ prop, value }) {
  const plain = withoutText(value);
  // The data does not say which values a prefixed property takes.
  const own = (!lacking(css.properties[prop]).length && css.properties[prop]) || {};
  if (prop === "content" && plain.includes("/")) yield ["alt text", lacking(own.alt_text)];
  for (const word of all(plain, /(?<![\w-])([a-z][\w-]*)/g)) yield [word, lacking(own[word])];
  for (const name of all(plain, /([\w-]+)\(/g)) yield [name, fewestLacking(CSS_TYPES.get(name))];
  for (const unit of all(plain, /\d([a-z]+)/g)) yield [unit, lacking(css.types.length[unit])];
}

function* styleFeatures(text) {
  const nodes = [];
  postcss.parse(text).walk((node) => void nodes.push(node));
  for (const node of nodes.filter((one) => !isInSupports(one))) {
    if (node.type === "atrule") {
      const rule = css["at-rules"][node.name];
      yield [`@${node.name}`, lacking(rule)];
      for (const name of all(node.params, /\(([\w-]+)/g)) yield [name, lacking(rule?.[name])];
    } else if (node.type === "rule") {
      for (const name of all(withoutText(node.selector), /:([a-z][\w-]*)/g)) {
        const twinned = name === "has" && text.includes(".js-has-pseudo");
        if (!twinned) yield [`:${name}`, lacking(css.selectors[name])];
      }
    } else if (node.type === "decl") {
      const { prop, parent, value } = node;
      const prefixes = ["", "-webkit-", "-moz-"].filter((prefix) =>
        parent.some((other) => other.prop === prefix + prop),
      );
      yield [prop, lacking(css.properties[prop], prefixes)];
      // With var(), a value is not checked until it has already replaced the one before it.
      const replaces = parent.nodes.find((other) => other.prop === prop) !== node;
      if (replaces && !value.includes("var(")) continue;
      for (const [name, missing] of valueFeatures(node)) yield [`${prop}: ${name}`, missing];
    }
  }
}

function* descendants(node) {
  if (node?.type) yield node;
  if (node && typeof node === "object")
    for (const child of Object.values(node)) yield* descendants(child);
}

const SCRIPT_FEATURES = byName([api, javascript.builtins], 2);
const scripts = process.argv.filter((path) => /\.(js|ts)$/.test(path));
const everyScript = scripts.map((path) => readFileSync(path, "utf8")).join("\n");

function* scriptFeatures(text) {
  const program = parse(text, { ecmaVersion: ECMASCRIPT, sourceType: "module" });
  const names = [...descendants(program)].map((node) => {
    if (node.type !== "MemberExpression") return node.callee?.name;
    if (node.object.type === "ThisExpression") return [];
    return [node.object.name?.match(/^[A-Z]\w+/)?.[0], node.computed ? "" : node.property.name];
  });
  for (const name of new Set(names.flat())) {
    const missing = fewestLacking(SCRIPT_FEATURES.get(name));
    if (!missing.length) continue;
    const ours = `(function|class|const|let) ${name}\\b|[\\s{#]${name}\\??:|^\\s*(async |get )?${name}\\(.*\\{$`;
    const tested = `"${name}" in |\\b${name}(\\?\\.| &&| \\?)|(typeof |if \\(!?)[\\w.?]*\\b${name}\\b(?![(.])`;
    if (!new RegExp(ours, "m").test(everyScript) && !new RegExp(tested).test(text))
      yield [name, missing];
  }
}

const problems = {};
for (const path of process.argv.slice(2).filter((name) => !name.endsWith(".ts"))) {
  const features = path.endsWith(".css") ? styleFeatures : scriptFeatures;
  try {
    for (const [name, missing] of features(readFileSync(path, "utf8")))
      if (missing.length) problems[name] = `${path}: not in ${missing.join(", ")}`;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    problems[`syntax of ${path}`] = error.message;
  }
}
console.log(JSON.stringify(problems));
