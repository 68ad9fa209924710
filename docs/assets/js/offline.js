/** Keeps the site for use offline, says when that is done, and offers updates. */

import { config, message, savesData, siteRoot } from "./config.js";
import { find } from "./dom.js";
import { toast } from "./effects.js";
import { isInApp } from "./in-app.js";
import { onLaterVisit } from "./safekeeping.js";
// Fetched now, so that sharing need not wait for the network while a tap's permission runs out.
import "./handover.js";

const box = find(document, "#lx-offline");
const button = find(box, "button");

/**
 * @param {string} state
 * @param {() => void} [action] what the button does, if this state has one
 */
function show(state, action) {
  box.dataset.state = state;
  find(box, "span").textContent = message(`offline.${state}`);
  button.textContent = action ? message(`offline.${state}_button`) : "";
  button.onclick = action ?? null;
}

/** Saving the site fetches the runtime too. Where that cannot be done, the browser's cache serves. */
function warmRuntime() {
  if (document.querySelector("[data-widget]:not([data-widget=examples])") || window.lexio.canShare)
    return;
  const downloads = Object.keys(config.runtime.sizes).map(async (path) => {
    await (await fetch(new URL(path, siteRoot), { priority: "low" })).blob();
  });
  return Promise.allSettled(downloads);
}

/** @param {ServiceWorker} waiting */
function offerUpdate(waiting) {
  show("update", () => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.onmessage = () => toast(message("offline.other_tabs"));
    waiting.postMessage("update");
  });
}

/**
 * @param {ServiceWorker} active
 * @param {"check" | "refill"} task
 * @returns {Promise<"site" | "language" | undefined>} what it then lacks for this page's language
 */
function lacking(active, task) {
  const { port1, port2 } = new MessageChannel();
  active.postMessage(task, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data.lacks);
  });
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} mayDownload without asking
 */
function follow(registration, mayDownload) {
  /** @param {"check" | "refill"} task */
  const report = async (task) => {
    const { active, installing, waiting } = registration;
    if (installing) installing.onstatechange = () => report("check");
    // The coming release may have begun before this language was opened.
    if (mayDownload) (installing ?? waiting)?.postMessage("refill");
    if (active && waiting) return offerUpdate(waiting);
    if (isInApp) return show("in_app");
    if (!active) return installing || waiting ? show("saving") : show("failed", save);
    if (task === "refill") show("saving");
    const lacks = await lacking(active, task);
    const refill = () => void report("refill");
    if (registration.waiting) return;
    if (!lacks) show("ready");
    else if (task === "refill") show("failed", refill);
    else if (mayDownload) refill();
    else show(lacks === "site" ? "ask" : "ask_language", refill);
  };
  registration.onupdatefound = () => report("check");
  report("check");
}

async function save() {
  show("saving");
  try {
    follow(await navigator.serviceWorker.register(new URL("sw.js", siteRoot)), true);
  } catch {
    show("failed", save);
    warmRuntime();
  }
}

async function ownRegistration() {
  try {
    const registration = await navigator.serviceWorker.getRegistration(siteRoot);
    return registration?.scope === siteRoot.href ? registration : null;
  } catch {
    // No service workers: an insecure address, or storage is blocked.
    return undefined;
  }
}

export async function keepOffline() {
  onLaterVisit();
  if (!config.offline) return;
  const registration = await ownRegistration();
  if (registration?.active) {
    follow(registration, !savesData());
    // Without a network there is simply no update.
    if (!savesData()) registration.update().catch(() => {});
  } else if (isInApp) {
    show("in_app");
    if (!savesData()) await warmRuntime();
  } else if (savesData()) {
    if (registration !== undefined) show("ask", save);
  } else {
    await (registration === undefined ? warmRuntime() : save());
  }
}
