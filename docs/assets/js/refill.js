/** Redraws a part that holds no fields, at each keystroke: Idiomorph takes longer than it saves. */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * What has not changed stays, so the browser need not lay it out again.
 * @param {Element} element
 * @param {string} html
 */
export function refill(element, html) {
  if (drawn.get(element) === html) return;
  drawn.set(element, html);
  const wanted = document.createElement("div");
  wanted.innerHTML = html;
  takeChildren(element, wanted);
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function takeChildren(shown, wanted) {
  let old = shown.firstChild;
  for (let node = wanted.firstChild; node; ) {
    const [nextOld, nextNode] = [old?.nextSibling ?? null, node.nextSibling];
    if (!old) shown.appendChild(node);
    else if (!old.cloneNode().isEqualNode(node.cloneNode())) old.replaceWith(node);
    else if (!old.isEqualNode(node)) takeChildren(old, node);
    [old, node] = [nextOld, nextNode];
  }
  while (old?.nextSibling) old.nextSibling.remove();
  old?.remove();
}
