/** The service worker: serves one whole release from the cache, and swaps releases only whole. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Projects on github.io share an origin, and with it the caches.
workbox.core.setCacheNameDetails({ prefix: `${new URL(scope).pathname}lexio`, suffix: "files" });
workbox.core.clientsClaim();
workbox.precaching.precacheAndRoute(KEPT_FILES, {
  ignoreURLParametersMatching: [/./],
  cleanURLs: false,
});

workbox.routing.registerRoute(
  ({ request }) => request.mode === "navigate",
  async ({ request, url }) => {
    if (workbox.precaching.getCacheKeyForURL(`${url.pathname}/index.html`)) {
      return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    }
    try {
      return await fetch(request);
    } catch {
      return (await workbox.precaching.matchPrecache("404.html")) ?? Response.error();
    }
  },
);

/** Taking over deletes the old release, so it must wait while another tab still runs that. */
async function takeOverIfAlone(/** @type {Client} */ asker) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== asker.id && url.startsWith(scope))) {
    asker.postMessage("other-tabs");
  } else {
    await worker.skipWaiting();
  }
}

worker.addEventListener("message", (event) => {
  if (event.data === "update") {
    event.waitUntil(takeOverIfAlone(/** @type {Client} */ (event.source)));
  }
});
