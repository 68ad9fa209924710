/** Ranks the sections for a query. */

import MiniSearch from "../vendor/minisearch.js";
import { isWord, nameKey, readQuery, termsOf } from "./terms.js";

/** @import { Index, Query, Result } from "./types" */

const FIELD_WEIGHTS = { names: 3, title: 3, page: 0.3, lines: 1 };
const LEAST_SHARE_OF_QUERY = 0.5;
const LEAST_SHARE_OF_BEST_SCORE = 0.015;
const MOST_RESULTS = 12;

/**
 * @param {Query} query
 * @param {string[]} matched
 */
function shareFound({ needs }, matched) {
  return needs.filter((ways) => ways.some((term) => matched.includes(term))).length / needs.length;
}

/**
 * The addresses of the sections that a whole question asks about, the likeliest first.
 * @param {string} typed
 * @param {Index["questions"]} questions
 */
function askedAbout(typed, questions) {
  const plain = typed.normalize("NFKC").toLowerCase();
  const fits = (/** @type {string[]} */ parts) => parts.every((part) => RegExp(part).test(plain));
  return Object.keys(questions).filter((address) => questions[address]?.some(fits));
}

/**
 * @param {Index} index
 * @returns {Promise<(typed: string) => Result[]>}
 */
export async function makeFinder({ grammar, questions, sections }) {
  const engine = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    stringifyField: (value) => [value].flat().join("\n"),
    tokenize: (text) => text.split("\n").flatMap((line) => termsOf(line, grammar)),
    processTerm: (term) => term,
    searchOptions: { boost: FIELD_WEIGHTS, tokenize: (term) => [term] },
  });
  // In pieces, so that typing goes on meanwhile.
  await engine.addAllAsync(
    sections.map((section, id) => ({ ...section, id })),
    { chunkSize: 20 },
  );
  const names = sections.map((section) => section.names.map((name) => nameKey(name, grammar)));
  /** A word that no page has is taken to be unfinished or mistyped. */
  const isUnknown = (/** @type {string} */ term) => isWord(term) && !engine.search(term).length;

  return (typed) => {
    const query = readQuery(typed, grammar);
    const hits = engine.search(
      { queries: query.terms, combineWith: "OR" },
      { prefix: isUnknown, fuzzy: (term) => term.length > 4 && isUnknown(term) && 0.3 },
    );
    const hitsById = new Map(hits.map((hit) => [hit.id, hit]));
    // The fullest reading that is a name wins: a word may only seem to end in a particle.
    const name = query.names.find((whole) => names.some((own) => own.includes(whole)));
    const asked = askedAbout(typed, questions).reverse();
    const ranked = sections
      .map((section, id) => {
        const { score = 0, terms = [], queryTerms = [] } = hitsById.get(id) ?? {};
        const share = shareFound(query, queryTerms);
        const named = Boolean(name && names[id]?.includes(name));
        const place = named ? asked.length + 1 : asked.indexOf(section.address) + 1;
        return {
          section,
          terms: new Set(terms),
          place,
          isSure: place > 0,
          score: share >= LEAST_SHARE_OF_QUERY ? score * section.weight * share ** 2 : 0,
        };
      })
      .sort((a, b) => b.place - a.place || b.score - a.score);
    const least = LEAST_SHARE_OF_BEST_SCORE * Math.max(...ranked.map(({ score }) => score));
    return ranked.filter(({ isSure, score }) => isSure || score > least).slice(0, MOST_RESULTS);
  };
}
