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

/** @param {string} svg */
export async function svgAsPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * PIXELS_PER_PX;
  canvas.height = image.height * PIXELS_PER_PX;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
