/** Answers a question about the rules, in the judge, from the site's own search. */

import { find } from "./dom.js";

/** @import { Search } from "./search/types" */

/**
 * @typedef {object} RuleQuestion
 * @property {string} text
 * @property {string} verdict HTML with an empty list for the answers
 * @property {string} label HTML for the label of the input that holds it
 * @property {boolean} mayBeHands it may well ask about hands, so only a sure answer will do
 */

const MOST_ANSWERS = 3;
/** The pages that teach the rules weigh so much or more. */
const WEIGHT_OF_RULES = 1;

/** Fetched for the first such question. @type {Promise<Search> | undefined} */
let loading;

/**
 * @param {RuleQuestion} question
 * @returns {Promise<string | undefined>} its verdict with the answers, if any can be had
 */
export async function withAnswers({ text, verdict, mayBeHands }) {
  loading ??= import("./search/index.js").then(({ loadSearch }) => loadSearch());
  const search = await loading.catch(() => {
    loading = undefined;
  });
  const answers = search?.(
    text,
    ({ isSure, section }) => isSure || (!mayBeHands && section.weight >= WEIGHT_OF_RULES),
  );
  if (!answers?.length) return undefined;
  const card = Object.assign(document.createElement("div"), { innerHTML: verdict });
  find(card, ".lx-results").append(...answers.slice(0, MOST_ANSWERS));
  return card.innerHTML;
}
