/**
 * Text as search terms: its units, and each pair of neighbours. Pairs ignore spaces, so Korean and
 * Japanese match however they are spaced and whatever follows a word, with no dictionary.
 */

/** @import { Grammar, Query, Unit } from "./types" */

const UNIT = /\p{sc=Latin}+|[\p{L}\p{N}]/gu;
const SHORTEST_STEM = 3;
// What a Korean keyboard shows between one syllable and the next.
const LOOSE_JAMO = /[\u1100-\u11ff]/g;

/**
 * In one case and one kana: a keyboard shows ふらっしゅ before it offers フラッシュ.
 * @param {string} text
 */
const folded = (text) =>
  text.toLowerCase().replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** @param {string} term */
export const isWord = (term) => /^\p{sc=Latin}/u.test(term);

/**
 * The leading space keeps a pair from being taken for a longer word.
 * @param {Unit} [first]
 * @param {Unit} [second]
 */
export const pairOf = (first, second) => (first && second ? [` ${first.key} ${second.key}`] : []);

/**
 * The word, and then what is left as each ending comes off.
 * @param {string} word
 * @param {string[]} endings
 * @param {number} shortest
 * @returns {string[]}
 */
function shortenings(word, endings, shortest) {
  const fitting = endings.filter(
    (end) => word.endsWith(end) && word.length - end.length >= shortest,
  );
  const longest = Math.max(0, ...fitting.map((end) => end.length));
  return longest ? [word, ...shortenings(word.slice(0, -longest), endings, shortest)] : [word];
}

/**
 * @param {string} text
 * @param {Grammar} grammar
 * @returns {Unit[]}
 */
export function unitsOf(text, { suffixes }) {
  return Array.from(text.matchAll(UNIT), ({ 0: unit, index }) => ({
    key: unit[1]
      ? (shortenings(unit.toLowerCase(), suffixes, SHORTEST_STEM).pop() ?? "")
      : folded(unit),
    start: index,
    end: index + unit.length,
  }));
}

/**
 * @param {string} text
 * @param {Grammar} grammar
 */
export function termsOf(text, grammar) {
  return unitsOf(text, grammar).flatMap((unit, i, all) => [unit.key, ...pairOf(unit, all[i + 1])]);
}

/**
 * The same for every way of spacing a name.
 * @param {string} text
 * @param {Grammar} grammar
 */
export function nameKey(text, grammar) {
  const letters = folded((text.match(UNIT) ?? []).join(""));
  return shortenings(letters, grammar.suffixes, SHORTEST_STEM).pop() ?? "";
}

/**
 * @param {string} typed
 * @param {Grammar} grammar
 * @returns {Query}
 */
export function readQuery(typed, grammar) {
  const plain = typed.normalize("NFKC").toLowerCase().replace(LOOSE_JAMO, "");
  const all = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = all.filter((word) => !grammar.fillers.includes(word));
  const words = telling.length ? telling : [...all];
  const stems = words.map((word) => shortenings(word, grammar.particles, 1).pop() ?? word);

  const needs = stems.flatMap((stem) =>
    unitsOf(stem, grammar).map((unit, i, units) =>
      // One letter of a longer word is found everywhere, so it counts only beside its neighbour.
      isWord(unit.key) || units.length === 1
        ? [unit.key]
        : [...pairOf(units[i - 1], unit), ...pairOf(unit, units[i + 1])],
    ),
  );
  const phrases = [all, stems].flatMap((parts) => termsOf(parts.join(" "), grammar));
  const wholes = [all, words, stems].flatMap((parts) =>
    shortenings(parts.join(""), grammar.particles, 1),
  );
  return {
    terms: [...new Set([...needs.flat(), ...phrases.filter((term) => term.startsWith(" "))])],
    needs,
    names: wholes.map((whole) => nameKey(whole, grammar)),
  };
}
