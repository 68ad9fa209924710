/** The service worker: serves one whole release from the cache, and swaps releases only whole. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Projects on github.io share an origin, and with it the caches.
workbox.core.setCacheNameDetails({ prefix: `${new URL(scope).pathname}lexio`, suffix: "files" });
workbox.core.clientsClaim();

const openCache = () => caches.open(workbox.core.cacheNames.precache);
const keyOf = (/** @type {string} */ url) => workbox.precaching.getCacheKeyForURL(url) ?? url;

/**
 * Passes over the browser's own cache, where a damaged copy would fail every attempt alike.
 * @param {{url: string, integrity?: string}} file
 */
async function keepAfresh({ url, integrity = "" }) {
  const response = await fetch(url, { integrity, cache: "reload" });
  await (await openCache()).put(keyOf(url), response.clone());
  return response;
}

/** A browser may empty the cache and leave the service worker. */
async function missingFiles() {
  const kept = new Set((await (await openCache()).keys()).map(({ url }) => url));
  return KEPT_FILES.filter(({ url }) => !kept.has(keyOf(url)));
}

/** @param {boolean} refills whether to fetch what is missing first */
async function isWhole(refills) {
  try {
    if (refills) for (const file of await missingFiles()) await keepAfresh(file);
    return (await missingFiles()).length === 0;
  } catch {
    return false;
  }
}

workbox.precaching.addPlugins([
  {
    handlerDidError: async ({ request, event }) =>
      event.type === "install" ? keepAfresh(request) : undefined,
  },
]);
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
  } else {
    const answer = (/** @type {boolean} */ whole) => event.ports[0]?.postMessage(whole);
    event.waitUntil(isWhole(event.data === "refill").then(answer));
  }
});
