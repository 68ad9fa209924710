/** The service worker of `mkdocs serve`: it removes one that a built site left at this address. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function uninstall() {
  await worker.registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(uninstall()));
