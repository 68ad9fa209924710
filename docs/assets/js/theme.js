/** What every page adds to the theme: the header's controls, and a fallback for its styles. */

import { message } from "./config.js";
import { DOUBLE_TAP_MS, find, isComposing } from "./dom.js";
import { keepPlaceAcrossLanguages } from "./language-switch.js";

/** The theme's menu opens from a label, which works without scripts but not by keyboard. */
function makeMenuButton() {
  const label = find(document, ".md-header [for=__drawer]");
  const drawer = /** @type {HTMLInputElement} */ (find(document, "#__drawer"));
  const button = document.createElement("button");
  for (const { name, value } of label.attributes) button.setAttribute(name, value);
  button.setAttribute("aria-label", message("menu"));
  button.append(...label.childNodes);
  label.replaceWith(button);

  const showState = () => button.setAttribute("aria-expanded", String(drawer.checked));
  showState();
  drawer.addEventListener("change", showState);
  button.addEventListener("click", () => {
    drawer.click();
    if (drawer.checked) document.querySelector("#lx-nav")?.querySelector("a")?.focus();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !drawer.checked) return;
    drawer.click();
    button.focus();
  });
}

/** Only the empty dialog is here, because a phone raises its keyboard only during the tap. */
function makeSearchDialog() {
  const { content } = /** @type {HTMLTemplateElement} */ (find(document, "#lx-search-template"));
  const dialog = /** @type {HTMLDialogElement} */ (find(content, "dialog"));
  document.body.append(dialog);
  dialog.addEventListener("click", ({ target, offsetX, offsetY }) => {
    const inside =
      offsetX >= 0 && offsetX < dialog.clientWidth && offsetY >= 0 && offsetY < dialog.clientHeight;
    if (target === dialog && !inside) dialog.close();
  });
  find(dialog, "[name=close]").addEventListener("click", () => dialog.close());
  // In a search field, the first Escape would only clear the text.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isComposing(event)) return;
    event.preventDefault();
    dialog.close();
  });

  const retry = find(dialog, "[name=retry]");
  // A browser remembers a script that failed, and a new release has other addresses: so reload.
  retry.addEventListener("click", () => {
    const address = new URL(location.href);
    address.searchParams.set("q", dialog.querySelector("input")?.value ?? "");
    history.replaceState(history.state, "", address);
    location.reload();
  });
  import("./search/dialog.js")
    .then(({ startSearch }) => startSearch(dialog))
    .catch(() => {
      find(dialog, "[role=status]").textContent = message("search.failed");
      retry.hidden = false;
    });
  return dialog;
}

/** @param {Event} event */
function ignoreTap(event) {
  const byKeyboard = event instanceof UIEvent && event.detail === 0;
  if (byKeyboard || /** @type {Element} */ (event.target).closest("input, a, [name=retry]")) return;
  event.preventDefault();
  event.stopPropagation();
}

function offerSearch() {
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const open = (/** @type {string} */ typed = "") => {
    dialog ??= makeSearchDialog();
    dialog.showModal();
    // Close appears where the search button was, under the second tap of a double tap.
    for (const type of ["mousedown", "click"]) {
      dialog.addEventListener(type, ignoreTap, {
        capture: true,
        signal: AbortSignal.timeout(DOUBLE_TAP_MS),
      });
    }
    const field = /** @type {HTMLInputElement} */ (find(dialog, "input"));
    field.value ||= typed;
    field.select();
  };
  find(document, "#lx-search-button").addEventListener("click", () => open());

  const address = new URL(location.href);
  const linked = address.searchParams.get("q");
  if (linked === null) return;
  address.searchParams.delete("q");
  history.replaceState(history.state, "", address);
  open(linked);
}

/** Firefox before 121. The build gives each `:has()` rule a twin, which this script applies. */
async function standInForHas() {
  if (CSS.supports("selector(:has(*))")) return;
  (await import("./vendor/has-fallback.js")).default(document);
}

export function adjustTheme() {
  standInForHas();
  makeMenuButton();
  keepPlaceAcrossLanguages();
  offerSearch();
}
