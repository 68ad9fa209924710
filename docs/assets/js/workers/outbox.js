/** Reads replies from Python's memory, where `Outbox` in worker/handler.py leaves them. */

/** @import { PyBufferView, PyProxy } from "pyodide/ffi" */

const decoder = new TextDecoder();

export class Outbox {
  /** @type {PyBufferView | undefined} */
  #view;
  /** @type {(widget: string, request: string) => number} */
  #answer;
  #python;

  /** @param {PyProxy} python */
  constructor(python) {
    this.#python = python;
    this.#answer = python.answer;
  }

  /**
   * @param {string} widget
   * @param {string} request
   */
  answer(widget, request) {
    const length = this.#answer(widget, request);
    // A longer reply has a new buffer, and a view is emptied when Python's memory grows.
    const view = this.#view && length <= this.#view.data.length ? this.#view : this.#lookAgain();
    return decoder.decode(view.data.subarray(0, length));
  }

  /** @returns {PyBufferView} */
  #lookAgain() {
    const { data } = this.#python;
    const view = data.getBuffer();
    data.destroy();
    this.#view?.release();
    this.#view = view;
    return view;
  }
}
