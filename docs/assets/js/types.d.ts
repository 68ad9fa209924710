/** The worker protocol; `lexio_rules/worker/protocol.py` documents each field. */
export interface WidgetEvent {
  event: string;
  args?: Record<string, unknown>;
  fields?: Record<string, string>;
}

export interface Request extends WidgetEvent {
  session?: unknown;
  stored?: string[];
}

export interface Reply {
  html?: string;
  session?: unknown;
  save?: [slot: number, text: string];
  preferred?: Record<string, string>;
  location?: string;
  announce?: string;
  toast?: string;
  focus?: string;
  copy?: string;
  download?: [name: string, text: string];
  later?: [milliseconds: number, event: string];
  extra?: unknown;
}

export interface Runtime {
  /** The folder that holds Pyodide's own files. */
  pyodide: string;
  stdlib: string;
  /** Each widget's share of the engine. */
  engines: Record<string, string>;
  /** Decoded sizes by address, for the progress bar. */
  sizes: Record<string, number>;
}

/** Written into every page by `macros/hooks/pages.py`. */
export interface Config {
  lang: string;
  /** From this page to the site's root, and to its language's home page. */
  root: string;
  base: string;
  runtime: Runtime;
  /** False under `mkdocs serve`, where nothing may be cached. */
  offline: boolean;
  messages: Record<string, string>;
}

/**
 * What a worker is to load, given as JSON in its name: a message would have to wait for the page's
 * thread, which is busy just then. Each message to the worker is a request's JSON.
 */
export interface Start {
  root: string;
  runtime: Runtime;
  widget: string;
}

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "failed"; detail: string; unsupported: boolean }
  | { type: "reply"; message: string }
  | { type: "crashed"; detail: string };

declare global {
  interface Window {
    /** From head-start.js: a worker already starting, and its events so far. */
    lexioHeadStart?: { worker: Worker; missed: Event[] };
  }
}
