/** Draws a result: its title, its page, and the line that best shows the match. */

import { pairOf, unitsOf } from "./terms.js";

/** @import { Grammar, Result } from "./types" */

const LEAD_IN = 40;

/**
 * The stretches of the text that matched, in order and joined where they touch.
 * @param {string} text
 * @param {Set<string>} terms
 * @param {Grammar} grammar
 */
function matchesIn(text, terms, grammar) {
  /** @type {{start: number, end: number}[]} */
  const stretches = [];
  unitsOf(text, grammar).forEach((unit, i, units) => {
    const ways = [unit.key, ...pairOf(units[i - 1], unit), ...pairOf(unit, units[i + 1])];
    if (!ways.some((term) => terms.has(term))) return;
    const last = stretches.at(-1);
    if (last && !text.slice(last.end, unit.start).trim()) last.end = unit.end;
    else stretches.push({ start: unit.start, end: unit.end });
  });
  return stretches;
}

/**
 * @param {string} tag
 * @param {...(Node | string)} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {Result} result
 * @param {Grammar} grammar
 * @param {URL} home
 */
export function drawResult({ section, terms }, grammar, home) {
  const matches = (/** @type {string} */ text) => matchesIn(text, terms, grammar);

  const marked = (/** @type {string} */ text) => {
    let done = 0;
    const parts = matches(text).flatMap(({ start, end }) => {
      const before = text.slice(done, start);
      done = end;
      return [before, element("mark", text.slice(start, end))];
    });
    return [...parts, text.slice(done)];
  };

  // Under a title that matches, the opening lines are the answer.
  const amounts = section.lines.map(
    (line) =>
      [...new Set(matches(line).map(({ start, end }) => line.slice(start, end)))].join("").length,
  );
  const inTitle = matches(section.title).reduce((sum, { start, end }) => sum + end - start, 0);
  const most = Math.max(...amounts);
  const best = most > inTitle ? amounts.indexOf(most) : 0;
  const first = matches(section.lines[best] ?? "")[0]?.start ?? 0;
  const text = section.lines.slice(best, best + 3).join("\n");
  const from = most > inTitle && first > 2 * LEAD_IN ? text.lastIndexOf(" ", first - LEAD_IN) : 0;

  const link = element(
    "a",
    element("strong", ...marked(section.title)),
    " ",
    element("small", section.page),
    element("p", ...marked(from > 0 ? `…${text.slice(from)}` : text)),
  );
  link.setAttribute("href", new URL(section.address, home).href);
  return element("li", link);
}
