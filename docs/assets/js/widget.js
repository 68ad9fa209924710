/** A widget whose state and HTML Python owns: events go in, in order, and views come out. */

import { config, message } from "./config.js";
import { eventOf, fieldValues, find, isField, onViewEvent, TYPED_FIELD } from "./dom.js";
import { applyEffects, toast } from "./effects.js";
import * as storage from "./storage.js";
import { Idiomorph } from "./vendor/idiomorph.js";

/** @import { Engine } from "./engine.js" */
/** @import { Reply, WidgetEvent } from "./types" */

const LARGEST_FILE_BYTES = 2_000_000;
const LARGEST_REMEMBERED_VIEW = 200_000;

/** @param {File} file */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may save as UTF-16, which starts with a byte-order mark.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** @param {HTMLElement} view */
function changedFields(view) {
  return [...view.querySelectorAll("[data-event]")].filter(isField).filter((field) => {
    if (field instanceof HTMLSelectElement) {
      const given = [...field.options].findIndex((option) => option.defaultSelected);
      return field.selectedIndex !== Math.max(given, 0);
    }
    if (field.type === "radio") return field.matches(":checked:not([checked])");
    if (field.type === "checkbox") return field.matches(":checked") !== field.matches("[checked]");
    return field.type !== "file" && field.value !== field.defaultValue;
  });
}

class Widget {
  /** @type {WidgetEvent[]} */
  #queue = [];
  /** @type {unknown} */
  #session;
  /** The newest view and focus, held back while later events wait. @type {Reply} */
  #undrawn = {};
  #timer = 0;
  #root;
  #engine;
  #name;
  #view;

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   */
  constructor(root, engine) {
    this.#root = root;
    this.#engine = engine;
    this.#name = root.dataset.widget ?? "";
    this.#view = find(root, ".lx-view");
  }

  open() {
    // On a slow connection the reader may have begun on the form before this script arrived.
    const begun = this.#builtInViewHolds ? changedFields(this.#view) : [];
    if (begun.length === 0) this.#showLastView();
    this.#warnOfStorage(storage.isAvailable());
    onViewEvent(this.#view, (source) => this.#act(source));
    storage.onChange(this.#name, () => this.#send({ event: "refresh" }));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#send({ event: "refresh" }));
    addEventListener("hashchange", () => this.#send({ event: "open" }));
    this.#send({ event: "open" });
    for (const event of this.#takeUnanswered()) this.#send(event);
    addEventListener("pagehide", ({ persisted }) => persisted || this.#leaveUnanswered());
    for (const field of begun) this.#send(this.#eventFrom(field));
  }

  /** @param {HTMLElement} source */
  #eventFrom(source) {
    return { ...eventOf(source), fields: fieldValues(this.#view) };
  }

  /** @param {HTMLElement} source */
  async #act(source) {
    const event = this.#eventFrom(source);
    if (source instanceof HTMLInputElement && source.type === "file") {
      const [file] = source.files ?? [];
      source.value = "";
      if (!file) return;
      if (file.size > LARGEST_FILE_BYTES) return toast(message("file_too_big"));
      try {
        event.args = { ...event.args, value: file.name, text: await readText(file) };
      } catch {
        return toast(message("file_unreadable"));
      }
    }
    this.#send(event);
    if (!this.#engine.isReady) this.#answerAtOnce(source);
  }

  /** @param {HTMLElement} source tapped before the engine can answer */
  #answerAtOnce(source) {
    const prerendered = document.getElementById(source.dataset.instant ?? "");
    if (prerendered instanceof HTMLTemplateElement) {
      this.#draw({ html: prerendered.innerHTML, focus: prerendered.dataset.focus });
      applyEffects({ announce: prerendered.dataset.announce });
    } else if (source.hasAttribute("aria-pressed")) {
      source.setAttribute("aria-pressed", String(source.getAttribute("aria-pressed") !== "true"));
    } else if (!isField(source) || source.type === "file") {
      source.classList.add("lx-pending");
    }
  }

  /** @param {WidgetEvent} event */
  async #send(event) {
    if (this.#queue.push(event) > 1) return;
    this.#root.dataset.busy = "";
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      this.#accept(await this.#askAndSave(next));
      this.#queue.shift();
    }
    this.#view.inert = false;
    this.#draw(this.#undrawn);
    if (this.#undrawn.html !== undefined) this.#rememberView(this.#undrawn.html);
    this.#undrawn = {};
    delete this.#root.dataset.busy;
  }

  /**
   * If another tab saves while Python works, the event is applied again to what that tab saved.
   * @param {WidgetEvent} event
   * @returns {Promise<Reply>}
   */
  async #askAndSave(event) {
    const stored = storage.readSlots(this.#name);
    const reply = await this.#engine.ask({ ...event, session: this.#session, stored });
    if (JSON.stringify(storage.readSlots(this.#name)) !== JSON.stringify(stored)) {
      return this.#askAndSave(event);
    }
    if (reply.save) {
      const [slot, text] = reply.save;
      this.#warnOfStorage(storage.save(storage.slotName(this.#name, slot), text));
    }
    return reply;
  }

  /** @param {Reply} reply */
  #accept(reply) {
    this.#session = reply.session ?? this.#session;
    this.#undrawn = { ...this.#undrawn, ...reply };
    applyEffects(reply);
    if (reply.html !== undefined || reply.later) clearTimeout(this.#timer);
    if (reply.later) {
      const [delay, event] = reply.later;
      this.#timer = setTimeout(() => this.#send({ event }), delay);
    }
  }

  /** @param {Reply} reply */
  #draw({ html, focus }) {
    const hadFocus = this.#view.contains(document.activeElement);
    if (html !== undefined) {
      Idiomorph.morph(this.#view, html, {
        morphStyle: "innerHTML",
        // The text being typed stays, and so does whatever the reader has opened or closed.
        ignoreActiveValue: document.activeElement?.matches(TYPED_FIELD) ?? false,
        callbacks: {
          beforeAttributeUpdated: (name, element) => name !== "open" || !element.matches("details"),
        },
      });
    }
    if (focus) document.getElementById(focus)?.focus();
    if (hadFocus && !this.#view.contains(document.activeElement)) {
      this.#view.focus({ preventScroll: true });
    }
  }

  /** @param {boolean} saves */
  #warnOfStorage(saves) {
    find(this.#root, ".lx-unsaved").hidden = saves;
  }

  get #viewName() {
    return `${storage.DISPOSABLE}${this.#name}:${config.lang}`;
  }

  /** A remembered view holds only for the same engine, address and stored data. */
  get #viewStamp() {
    let hash = 0;
    for (const slot of storage.readSlots(this.#name)) {
      for (let at = 0; at < slot.length; at++) hash = (hash * 31 + slot.charCodeAt(at)) | 0;
    }
    return `${config.runtime.engines[this.#name]} ${location.search}${location.hash} ${hash}\n`;
  }

  /** @param {string} html */
  #rememberView(html) {
    storage.write(
      this.#viewName,
      html.length > LARGEST_REMEMBERED_VIEW ? "" : this.#viewStamp + html,
    );
  }

  /** Taps made while the engine loads are carried out at the next visit if the tab closes first. */
  #leaveUnanswered() {
    const taps = this.#queue.filter(({ fields }) => fields);
    if (taps.length > 0)
      storage.write(`${this.#viewName}:taps`, this.#viewStamp + JSON.stringify(taps));
  }

  /** @returns {WidgetEvent[]} */
  #takeUnanswered() {
    const left = storage.read(`${this.#viewName}:taps`);
    if (!left) return [];
    storage.write(`${this.#viewName}:taps`, "");
    try {
      return left.startsWith(this.#viewStamp)
        ? [...JSON.parse(left.slice(this.#viewStamp.length))]
        : [];
    } catch {
      return [];
    }
  }

  /** The built-in view is a newcomer's, so for anyone else a tap on it would mean something else. */
  get #builtInViewHolds() {
    if (location.hash && !document.querySelector(":target")) return false;
    const served = this.#view.querySelector("[data-serves]")?.getAttribute("data-serves");
    return location.search
      ? location.search === served
      : storage.readSlots(this.#name).length === 0;
  }

  #showLastView() {
    const stamp = this.#viewStamp;
    const remembered = storage.read(this.#viewName);
    if (remembered?.startsWith(stamp)) this.#view.innerHTML = remembered.slice(stamp.length);
    else this.#view.inert = !this.#builtInViewHolds;
  }
}

/**
 * @param {HTMLElement} root
 * @param {Engine} engine
 */
export function mount(root, engine) {
  new Widget(root, engine).open();
}
