/** The site's search, for its dialog and for the judge. */

import { config } from "../config.js";
import { makeFinder } from "./finder.js";
import { drawResult } from "./results.js";

/** @import { Index } from "./types" */

/** @returns {Promise<(typed: string) => HTMLElement[]>} gives the results as list items, best first */
export async function loadSearch() {
  const home = new URL(config.base, location.href);
  const response = await fetch(new URL("search.json", home));
  /** @type {Index} */
  const index = await response.json();
  const search = await makeFinder(index);
  return (typed) => search(typed).map((result) => drawResult(result, index.grammar, home));
}
