/** The site's search, for its dialog and for the judge. */

import { config } from "../config.js";
import { makeFinder } from "./finder.js";
import { drawResult } from "./results.js";

/** @import { Index, Search } from "./types" */

/** @returns {Promise<Search>} */
export async function loadSearch() {
  const home = new URL(config.base, location.href);
  const response = await fetch(new URL("search.json", home));
  /** @type {Index} */
  const index = await response.json();
  const search = await makeFinder(index);
  return (typed, isWanted = () => true) =>
    search(typed)
      .filter(isWanted)
      .map((result) => drawResult(result, index.grammar, home));
}
