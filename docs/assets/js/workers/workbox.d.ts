// `macros/hooks/offline.py` puts these ahead of cache.js, in the one file that it publishes.
declare const workbox: {
  core: typeof import("workbox-core");
  precaching: typeof import("workbox-precaching");
  routing: typeof import("workbox-routing");
};
/** A file without `lang` serves every language. */
type KeptFile = { url: string; revision: string | null; integrity: string; lang: string | null };
type Language = { code: string; home: string; name: string; notHeld: string };
declare const FILES: KeptFile[];
declare const LANGUAGES: [Language, ...Language[]];
