/** The widget's screens in the browser's history. */

/** @import { Reply, WidgetEvent } from "./types" */
/** @typedef {"pushState" | "replaceState"} How */

const RETRY_MS = 1000;
/** The change that the browser last refused. @type {{how: How, timer: number} | undefined} */
let refused;

function forgetRefused() {
  clearTimeout(refused?.timer);
  refused = undefined;
}

// It was meant for the entry that the reader has just left.
addEventListener("popstate", forgetRefused);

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
 * @param {How} wanted
 * @param {Reply} reply
 * @param {string} [fragment]
 */
export function record(wanted, reply, fragment = "") {
  if (reply.location === undefined) return;
  const how = refused?.how === "pushState" ? "pushState" : wanted;
  forgetRefused();
  const [state, ending] = [{ screen: reply.screen }, reply.location + fragment];
  const isThere =
    ending === location.search + location.hash &&
    JSON.stringify(state) === JSON.stringify(history.state);
  if (isThere && how === "replaceState") return;
  try {
    history[how](state, "", location.pathname + ending);
  } catch {
    // Safari refuses for a while after 100 changes, as in fast typing.
    refused = { how, timer: setTimeout(() => record(how, reply, fragment), RETRY_MS) };
  }
}
