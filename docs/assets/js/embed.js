/** The judge in another site's frame. It starts the engine only when it is given hands or used. */

import { find } from "./dom.js";
import { View } from "./judge.js";
import { Widget } from "./widget.js";

export function start() {
  if (!window.lexio.isSupported) return;
  const root = find(document, "[data-widget]");
  const widget = new Widget(root, new View(root));
  const query = new URLSearchParams(location.search);
  if (query.get("previous") || query.get("challenge")) widget.open();
}
