/** The runtime's downloads: their joint progress, and why one failed. */

/** @typedef {Record<string, number>} Sizes decoded sizes by path */

export class LoadError extends Error {
  /**
   * @param {string} reason a message of the `page` catalogue
   * @param {unknown} detail
   */
  constructor(reason, detail) {
    super(String(detail));
    this.reason = reason;
  }
}

export class Downloads {
  #expected = 0;
  #received = 0;
  #reported = 0;
  #fetch = fetch.bind(self);
  #root;
  #cache;
  #report;

  /**
   * @param {string} root
   * @param {boolean} fresh whether to pass over the browser's cache, which may hold a damaged file
   * @param {(fraction: number) => void} report
   */
  constructor(root, fresh, report) {
    this.#root = root;
    this.#cache = /** @type {RequestCache} */ (fresh ? "reload" : "default");
    this.#report = report;
  }

  /**
   * @param {string} path
   * @param {Sizes} sizes
   * @returns {Promise<{response: Response, whole: Promise<void>}>} `whole` rejects unless it all came
   */
  async open(path, sizes) {
    const size = sizes[path] ?? 0;
    this.#expected += size;
    const response = await this.#fetch(this.#root + path, { cache: this.#cache });
    if (!response.ok) {
      throw new LoadError(response.status === 404 ? "outdated" : "failed", response.url);
    }
    return { response, whole: this.#count(response.clone(), size) };
  }

  /**
   * @param {string} path
   * @param {Sizes} sizes
   */
  async bytes(path, sizes) {
    const { response, whole } = await this.open(path, sizes);
    const [buffer] = await Promise.all([response.arrayBuffer(), whole]);
    return buffer;
  }

  /**
   * @param {string} path of a file that the build has compressed
   * @param {Sizes} sizes
   */
  async unpacked(path, sizes) {
    const packed = new Blob([await this.bytes(path, sizes)]).stream();
    const stream = packed.pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  /**
   * @param {Response} response
   * @param {number} size
   */
  async #count(response, size) {
    const reader = response.body?.getReader();
    let length = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      length += part.value.length;
      this.#received += part.value.length;
      if (length === size || performance.now() - this.#reported > 100) {
        this.#reported = performance.now();
        this.#report(this.#received / this.#expected);
      }
    }
    if (length !== size) {
      // A page in place of a file is a network that wants its reader to sign in.
      const isPage = response.headers.get("content-type")?.startsWith("text/html");
      throw new LoadError(isPage ? "failed" : "damaged", `${length} bytes of ${response.url}`);
    }
  }
}
