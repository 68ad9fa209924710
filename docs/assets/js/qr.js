/** QR codes, which the page must draw, since only it knows where the site is served. */

import { renderSVG } from "./vendor/uqr.js";

/** The quiet margin that a scanner needs, in modules. */
const BORDER = 4;

/**
 * @param {HTMLElement} image
 * @param {string} address
 */
export function drawCode(image, address) {
  const drawing = renderSVG(address, { border: BORDER });
  image.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(drawing)}`);
}
