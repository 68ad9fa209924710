/** The widget's screens in the browser's history. */

/** @import { Reply, WidgetEvent } from "./types" */

let retryTimer = 0;

/** @returns {WidgetEvent} the event that shows this history entry */
export function opening() {
  return {
    event: "open",
    screen: history.state?.screen,
    query: Object.fromEntries(new URLSearchParams(location.search)),
    fragment: location.hash.slice(1),
  };
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {Reply} reply
 * @param {string} [fragment]
 */
export function record(how, reply, fragment = "") {
  clearTimeout(retryTimer);
  if (reply.location === undefined) return;
  const [state, ending] = [{ screen: reply.screen }, reply.location + fragment];
  const isThere =
    ending === location.search + location.hash &&
    JSON.stringify(state) === JSON.stringify(history.state);
  if (isThere && how === "replaceState") return;
  try {
    history[how](state, "", location.pathname + ending);
  } catch {
    // Safari refuses for a while after a burst of changes, as in fast typing.
    retryTimer = setTimeout(() => record(how, reply, fragment), 1000);
  }
}
