/** The one script that every page loads, by way of boot.js. */

import { config, message, savesData, whenIdle } from "./config.js";
import { followSymbolsChoice } from "./preferences.js";
import * as storage from "./storage.js";
import { followRules } from "./table-rules.js";
import { adjustTheme } from "./theme.js";

/** @param {HTMLElement} root */
async function mountWidget(root) {
  const { View } = await (root.dataset.widget === "judge"
    ? import("./judge.js")
    : import("./morph.js"));
  const { Widget } = await import("./widget.js");
  const widget = new Widget(root, new View(root));
  if (config.eager || location.search) widget.open();
  else if (!savesData()) whenIdle(() => widget.open());
}

/**
 * Starts Python while the reader reads, and keeps it alive until they open a tool.
 * @returns {Promise<unknown>} settled once it no longer needs the network
 */
function warmEngine() {
  if (!window.lexio.canShare || savesData()) return Promise.resolve();
  return new Promise((resolve) => {
    const connect = () => {
      if (document.hidden) return;
      document.removeEventListener("visibilitychange", connect);
      const link = window.lexio.connect(false);
      link.hear = (event) => /** @type {MessageEvent} */ (event).data?.fraction ?? resolve(event);
      link.send({ type: "load", bundles: {} });
    };
    document.addEventListener("visibilitychange", connect);
    connect();
  });
}

/** @param {Element} widget */
function engineSettled(widget) {
  return new Promise((resolve) => {
    const check = () =>
      widget.matches("[data-engine=idle], [data-engine=loading]") || resolve(true);
    document.addEventListener("lexio:engine", check);
    check();
  });
}

/** Once there is progress, the home page's button leads to the course's own place to carry on. */
function followProgress() {
  const link = document.querySelector(".lx-home-hero a[href*='?exercise=']");
  if (!(link instanceof HTMLAnchorElement) || !storage.read("learn")) return;
  link.search = "";
  link.textContent = message("carry_on");
}

export async function start() {
  if (document.querySelector("[data-place=embed]")) return (await import("./embed.js")).start();
  followProgress();
  addEventListener("pageshow", followProgress);
  followSymbolsChoice();
  followRules();
  adjustTheme();
  const widget = document.querySelector("[data-widget]:not([data-widget=examples])");
  whenIdle(async () => {
    // Saving the site must not compete with the first answer.
    if (!savesData()) await (widget ? engineSettled(widget) : warmEngine());
    const offline = await import("./offline.js").catch(() => undefined);
    offline?.keepOffline();
  });
  const line = document.querySelector(".lx-whose");
  if (line instanceof HTMLElement) (await import("./whose-rules.js")).start(line);
  if (document.querySelector(".lx-house-rules")) (await import("./house-rules.js")).start();
  if (document.querySelector(".lx-teach")) (await import("./teach.js")).start();
  if (document.querySelector(".lx-card-tools")) (await import("./card.js")).start();
  if (config.widget === "examples" && window.lexio.isSupported) {
    (await import("./examples.js")).start();
  }
  if (widget?.matches("[data-widget=backup]")) (await import("./scheme.js")).start();
  if (widget instanceof HTMLElement && window.lexio.isSupported) await mountWidget(widget);
}
