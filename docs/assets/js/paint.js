/**
 * Copies laid-out HTML to a canvas: plain boxes, text and suit emblems. The browser has already
 * chosen the fonts and broken the lines, so any language works.
 */

const PIXELS_PER_PX = 2;
/** The side of an emblem's drawing, in its own units. */
const EMBLEM_SIZE = 24;

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @param {Pen} pen
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 */
function paintBox(pen, { x, y, width, height }, style) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, parseFloat(style.borderTopLeftRadius));
  pen.fillStyle = style.backgroundColor;
  pen.fill();
  if (parseFloat(style.borderTopWidth)) {
    pen.lineWidth = parseFloat(style.borderTopWidth);
    pen.strokeStyle = style.borderTopColor;
    pen.stroke();
  } else {
    pen.fillStyle = style.borderBottomColor;
    pen.fillRect(x, y + height, width, -parseFloat(style.borderBottomWidth));
  }
}

/**
 * @param {Pen} pen
 * @param {Text} text
 * @param {CSSStyleDeclaration} style
 */
function paintText(pen, text, style) {
  pen.font = `${style.getPropertyValue("font-weight")} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  const range = new Range();
  for (const { 0: letter, index } of text.data.matchAll(/\S/gu)) {
    range.setStart(text, index);
    range.setEnd(text, index + letter.length);
    // At a line's start, Safari gives an empty box on the line before as well.
    const box = [...range.getClientRects()].at(-1);
    if (box) pen.fillText(letter, box.x, box.y + box.height * 0.8);
  }
}

/**
 * An emblem stands just before or after its element's text.
 * @param {Pen} pen
 * @param {Element} element
 * @param {"::before" | "::after"} side
 */
function paintEmblem(pen, element, side) {
  const style = getComputedStyle(element, side);
  const mask = style.maskImage || style.webkitMaskImage;
  const path = /\bd='([^']+)'/.exec(decodeURIComponent(mask))?.[1];
  if (!path || style.content === "none" || style.display === "none") return;
  const range = new Range();
  range.selectNodeContents(element);
  const [text, size] = [range.getBoundingClientRect(), parseFloat(style.width)];
  const margin = style.getPropertyValue("margin-right");
  const gap = parseFloat(getComputedStyle(element).columnGap) || parseFloat(margin);
  pen.save();
  pen.translate(
    side === "::before" ? text.left - gap - size : text.right + gap,
    text.y + (text.height - size) / 2,
  );
  pen.scale(size / EMBLEM_SIZE, size / EMBLEM_SIZE);
  pen.fillStyle = style.backgroundColor;
  pen.fill(new Path2D(path));
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Element} element
 */
function paintElement(pen, element) {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  paintBox(pen, element.getBoundingClientRect(), style);
  paintEmblem(pen, element, "::before");
  paintEmblem(pen, element, "::after");
  for (const child of element.childNodes) {
    if (child instanceof Text) paintText(pen, child, style);
    else if (child instanceof Element) paintElement(pen, child);
  }
}

/** @param {HTMLElement} element */
export function paint(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * PIXELS_PER_PX, height: height * PIXELS_PER_PX });
  // Chinese characters take their shapes from the language.
  canvas.lang = document.documentElement.lang;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(PIXELS_PER_PX, PIXELS_PER_PX);
  pen.translate(-x, -y);
  paintElement(pen, element);
  return canvas;
}
