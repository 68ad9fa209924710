/** Makes PNGs, which every chat shows, as `data:` addresses. */

/** Sharp on a phone's screen, and still small enough to send. */
const PIXELS_PER_PX = 2;

/** @param {HTMLElement} element laid out in the page, in sight or not */
export async function elementAsPng(element) {
  const { domToPng } = await import("./vendor/modern-screenshot.js");
  return domToPng(element, {
    scale: PIXELS_PER_PX,
    font: false,
    // The copy has no page around it to tell which shapes Chinese characters take.
    onCloneNode: (copy) =>
      /** @type {Element} */ (copy).setAttribute("lang", document.documentElement.lang),
    filter: (node) => !(node instanceof Element) || getComputedStyle(node).display !== "none",
  });
}
