/** The widgets' protocol; `lexio_rules/web/frame/protocol.py` documents each field. */
export type Screen = Record<string, string>;

export interface WidgetEvent {
  event: string;
  args?: Record<string, unknown>;
  fields?: Record<string, string>;
  changed?: { name: string; value: string; text?: string } | undefined;
  screen?: Screen | undefined;
  query?: Record<string, string>;
  fragment?: string;
}

export interface Request extends WidgetEvent {
  session: unknown;
  stored: Record<string, string>;
  files?: Record<string, string | null> | undefined;
}

/** An event that has not been answered yet. It outlasts a reload. */
export interface Waiting {
  event: WidgetEvent;
  /** How it was shown before the engine could answer: a template's id, or a toggle's. */
  instant?: string | undefined;
  toggled?: string | undefined;
  /** The browser's history has moved on since, so the answer must leave it alone. */
  isPast?: boolean;
}

export interface Reply {
  wants?: string;
  html?: string;
  session?: unknown;
  save?: Record<string, string>;
  worth_keeping?: boolean;
  screen?: Screen;
  location?: string;
  pushes?: boolean;
  announce?: string;
  toast?: string;
  undo?: WidgetEvent;
  reveal?: string;
  focus?: string;
  copy?: string;
  download?: [name: string, text: string];
  extra?: unknown;
}

/** Paths are from the site's root. */
export interface Runtime {
  /** The folder that holds Pyodide's own files. */
  pyodide: string;
  lockFile: string;
  stdlib: string;
  /** The modules that every widget needs. */
  core: string;
  /** Decoded sizes by path, for the progress bar and to tell a damaged file. */
  sizes: Record<string, number>;
}

/** Written into every page by `macros/hooks/pages.py`. */
export interface Config {
  lang: string;
  /** From this page to the site's root, and to its language's home page. */
  root: string;
  base: string;
  /** Changes with any script or any of the engine. */
  release: string;
  /** The folder of the scripts, and those in it that this page's widget needs. */
  scripts: string;
  scriptNames: string[];
  /** The folder of the data files. */
  data: string;
  runtime: Runtime;
  /** For this page's widget: the sizes of its code and of its messages, by path. */
  bundles: Record<string, number>;
  /** The name of the page's widget, or empty. */
  widget: string;
  /** Whether the page has a widget to start at once. */
  eager: boolean;
  /** False under `mkdocs serve`, where nothing may be cached. */
  offline: boolean;
  /** In bytes. */
  largestFile: number;
  /** The default player count, and at each count the choices that differ, the default first. */
  tables: {
    players: string;
    presets: Record<string, Record<string, string>>;
    choices: Record<string, Record<string, string[]>>;
  };
  messages: Record<string, string>;
}

/** Given to a worker as JSON in its name, since a message would wait for the page's busy thread. */
export interface Start {
  root: string;
  release: string;
  runtime: Runtime;
  tab: string;
  fresh: boolean;
  isApple: boolean;
}

export type ToWorker =
  | { type: "load"; bundles: Record<string, number> }
  | { type: "ask"; id: number; widget: string; text: string }
  | { type: "end" };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "failed"; cause: string; detail: string }
  | { type: "reply"; id: number; text: string }
  | { type: "crashed"; id: number; detail: string };

/** A page's line to a worker. Until `hear` is replaced, its events gather in `missed`. */
export interface Link {
  isShared: boolean;
  missed: Event[];
  hear: (event: Event) => unknown;
  send: (message: ToWorker) => void;
  end: () => void;
}

/** What boot.js offers the other scripts. */
export interface Boot {
  isSupported: boolean;
  /** An iPhone or an iPad. */
  isApple: boolean;
  /** Whether one worker can outlive the page. */
  canShare: boolean;
  connect: (fresh: boolean) => Link;
  /** Sets the widget's `data-engine`, and shows a message of the `page` catalogue. */
  show: (state: string, message?: string) => void;
  /** A worker that is starting already. */
  link?: Link | undefined;
  /** Set once the scripts have loaded: starts the engine again, without a reload. */
  restart?: () => void;
}

declare global {
  interface Window {
    lexio: Boot;
  }
}
