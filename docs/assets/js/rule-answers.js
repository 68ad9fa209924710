/** Answers a question about the rules, in the judge, from the site's own search. */

import { find } from "./dom.js";

const MOST_ANSWERS = 3;

/** Fetched for the first such question. @type {Promise<(typed: string) => HTMLElement[]> | undefined} */
let loading;

/**
 * @param {{text: string, verdict: string}} question `verdict` is HTML with an empty list
 * @returns {Promise<string | undefined>} that HTML with the answers, if any can be had
 */
export async function withAnswers({ text, verdict }) {
  loading ??= import("./search/index.js").then(({ loadSearch }) => loadSearch());
  const search = await loading.catch(() => {
    loading = undefined;
  });
  const answers = search?.(text).slice(0, MOST_ANSWERS) ?? [];
  if (answers.length === 0) return undefined;
  const card = Object.assign(document.createElement("div"), { innerHTML: verdict });
  find(card, ".lx-results").append(...answers);
  return card.innerHTML;
}
