/** The usual view: Python draws it whole, and the page is changed only where it differs. */

import { TYPED_FIELD } from "./dom.js";
import { Idiomorph } from "./vendor/idiomorph.js";
import { BaseView } from "./view.js";

const REFUSAL = /<[^>]* (aria-invalid="true"|role="alert")/;

export class View extends BaseView {
  /** @param {import("./types").Reply} reply */
  draw(reply) {
    if (!this.isComposing || !REFUSAL.test(reply.html ?? "")) super.draw(reply);
  }

  /** @param {import("./types").Reply} reply */
  redraw({ html, pushes }) {
    if (html === undefined) return;
    Idiomorph.morph(this.element, html, {
      morphStyle: "innerHTML",
      // The text being typed stays, and so does whatever the reader has opened or closed.
      ignoreActiveValue: !pushes && (document.activeElement?.matches(TYPED_FIELD) ?? false),
      callbacks: {
        beforeAttributeUpdated: (name, element) => name !== "open" || !element.matches("details"),
      },
    });
  }
}
