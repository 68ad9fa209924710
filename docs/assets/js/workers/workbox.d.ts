// `macros/hooks/offline.py` puts these ahead of cache.js, in the one file that it publishes.
declare const workbox: {
  core: typeof import("workbox-core");
  precaching: typeof import("workbox-precaching");
  routing: typeof import("workbox-routing");
};
declare const KEPT_FILES: { url: string; revision: string | null; integrity: string }[];
