/**
 * Keeps the second tap of a double tap off a control that the first brought under the finger, and
 * off one on which it would undo the first.
 */

import { DOUBLE_TAP_MS } from "./dom.js";

const SAME_SPOT_PX = 40;
const CONTROLS = "a, button, input, label, select, summary, textarea";
const TOGGLES = "[aria-pressed], [data-toggles]";

/**
 * What a control would do. The page is morphed, so one element may come to do something else.
 * @param {Element} control
 */
function meaning(control) {
  const sender = control.matches("[type=submit]") ? control.closest("form") : control;
  const field = control instanceof HTMLLabelElement ? control.control : control;
  const names = ["data-event", "data-args", "href", "id", "name"];
  const parts = names.map((name) => (field === control ? sender : field)?.getAttribute(name));
  return parts.join("") || control.textContent;
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/**
 * @param {DOMRect} box
 * @param {MouseEvent} at
 * @param {number} margin
 */
function isAround({ left, right, top, bottom }, { clientX: x, clientY: y }, margin) {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

export function guardTaps() {
  /** The last tap, and the controls that were around it. */
  let last = { time: -Infinity, spot: new DOMRect(), seen: new Set() };
  /** @type {{stray: boolean, counted: boolean} | undefined} */
  let press;

  /** @param {PointerEvent} event */
  const onPress = (event) => {
    const control = controlOf(event);
    const isSecond =
      event.timeStamp - last.time < DOUBLE_TAP_MS && isAround(last.spot, event, SAME_SPOT_PX);
    press = { stray: isSecond && !(control && last.seen.has(meaning(control))), counted: false };
  };

  /** @param {MouseEvent} event */
  const onTap = (event) => {
    // A key's click has no detail, and no finger behind it.
    if (!press || (event.type === "click" && event.detail === 0)) return;
    if (press.stray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && !press.counted) {
      press.counted = true;
      const toggled = controlOf(event)?.closest(TOGGLES);
      const around = [...document.querySelectorAll(CONTROLS)].filter(
        (control) =>
          control !== toggled && isAround(control.getBoundingClientRect(), event, SAME_SPOT_PX),
      );
      const spot = new DOMRect(event.clientX, event.clientY);
      last = { time: event.timeStamp, spot, seen: new Set(around.map(meaning)) };
    }
  };

  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onTap, true);
  addEventListener("click", onTap, true);
  // A held Enter would go on to press whatever takes the focus.
  addEventListener("keydown", (e) => e.repeat && e.key === "Enter" && e.preventDefault(), true);
}
