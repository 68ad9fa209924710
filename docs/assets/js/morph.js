/** The usual view: Python draws it whole, and the page is changed only where it differs. */

import { TYPED_FIELD } from "./dom.js";
import { Idiomorph } from "./vendor/idiomorph.js";
import { BaseView } from "./view.js";

const REFUSAL = /<[^>]* (aria-invalid="true"|role="alert")/;

/**
 * Whatever the reader has opened or closed stays so.
 * @param {Element} element
 * @param {string} html its new content
 * @param {boolean} [keepsTyped] whether the focused field keeps its text
 */
export function morph(element, html, keepsTyped = false) {
  Idiomorph.morph(element, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: keepsTyped,
    callbacks: {
      beforeAttributeUpdated: (name, changed) => name !== "open" || !changed.matches("details"),
    },
  });
}

export class View extends BaseView {
  /** @param {import("./types").Reply} reply */
  draw(reply) {
    if (!this.isComposing || !REFUSAL.test(reply.html ?? "")) super.draw(reply);
  }

  /** @param {import("./types").Reply} reply */
  redraw({ html, pushes }) {
    const isTyping = document.activeElement?.matches(TYPED_FIELD) ?? false;
    if (html !== undefined) morph(this.element, html, isTyping && !pushes);
  }
}
