// Reads a stylesheet, and writes it minified, with prefixes and fallbacks for browsers.json.

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import hasFallback from "css-has-pseudo";
import { browserslistToTargets, transform } from "lightningcss";
import postcss from "postcss";

const browsers = JSON.parse(readFileSync(new URL("browsers.json", import.meta.url), "utf8"));
const targets = browserslistToTargets(browsers.map(({ id, version }) => `${id} ${version}`));

/** `content: "✓" / ""` hides a sign from screen readers, but older browsers would not draw it. */
function altTextFallback(root) {
  root.walkDecls("content", (declaration) => {
    const [, drawn] = declaration.value.match(/^(.+?)\s*\/\s*"[^"]*"$/s) ?? [];
    const rule = declaration.parent;
    if (!drawn || rule.parent.name === "supports") return;
    const guard = postcss.atRule({ name: "supports", params: '(content: "x" / "")' });
    rule.after(guard.append(rule.clone().removeAll().append(declaration.clone())));
    declaration.value = drawn;
  });
}

// What Lightning CSS cannot lower goes first. Each :has() rule gets a twin, for theme.js to apply.
const fallbacks = postcss([altTextFallback, hasFallback({ specificityMatchingName: "_" })]);
const { css } = await fallbacks.process(await buffer(process.stdin), { from: undefined });
const { code, warnings } = transform({
  filename: "lexio.css",
  code: Buffer.from(css),
  targets,
  minify: true,
});
if (warnings.length) throw new Error(JSON.stringify(warnings));
process.stdout.write(code);
