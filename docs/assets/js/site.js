/** The one script that every page loads. */

import { savesData, whenIdle } from "./config.js";
import { Engine } from "./engine.js";
import { followSymbolsChoice } from "./preferences.js";
import { adjustTheme } from "./theme.js";

/** @param {HTMLElement} root */
async function mountWidget(root) {
  const engine = new Engine(root);
  if (!("lazy" in root.dataset) || location.search) engine.start();
  else if (!savesData()) whenIdle(() => engine.start());
  const { mount } = await (root.dataset.widget === "judge"
    ? import("./judge.js")
    : import("./widget.js"));
  mount(root, engine);
}

function keepOfflineWhenIdle() {
  whenIdle(async () => (await import("./offline.js")).keepOffline());
}

const widget = document.querySelector("[data-widget]");
if (widget && !savesData()) {
  // Saving the site must not compete with the first answer.
  const afterLoading = () => {
    if (widget.matches("[data-engine=loading]")) return;
    document.removeEventListener("lexio:engine", afterLoading);
    keepOfflineWhenIdle();
  };
  document.addEventListener("lexio:engine", afterLoading);
} else {
  keepOfflineWhenIdle();
}
if (widget instanceof HTMLElement) mountWidget(widget);
followSymbolsChoice();
adjustTheme();
