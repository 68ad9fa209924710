/** Adjustments to the theme's own behaviour. */

/** The other language opens with the same hands, lesson or game. */
function keepStateAcrossLanguages() {
  for (const link of document.querySelectorAll("a.lx-language")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    for (const type of ["pointerdown", "focus", "click"]) {
      link.addEventListener(type, () => {
        link.search = location.search;
        link.hash = location.hash;
      });
    }
  }
}

/** The theme's one-letter shortcuts would fire while a tile has the focus, and leave the page. */
function silenceShortcuts() {
  document.addEventListener("keydown", (event) => {
    const searching = event.target instanceof Element && event.target.closest(".md-search");
    if (event.key.length === 1 && !searching) event.stopPropagation();
  });
}

export function adjustTheme() {
  keepStateAcrossLanguages();
  silenceShortcuts();
}
