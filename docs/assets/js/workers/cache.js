/**
 * The service worker: serves one whole release from the cache, and swaps releases only whole. Of the
 * languages, it keeps those that the reader has opened.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Projects on github.io share an origin, and with it the caches.
workbox.core.setCacheNameDetails({ prefix: `${new URL(scope).pathname}lexio`, suffix: "files" });
workbox.core.clientsClaim();

const release = new workbox.precaching.PrecacheController({
  plugins: [{ handlerDidError: ({ request }) => fromNetwork(request) }],
});
release.addToCacheList(FILES);

const openCache = () => caches.open(workbox.core.cacheNames.precache);
const keptKeys = async () => (await (await openCache()).keys()).map(({ url }) => url);
const keyOf = (/** @type {string} */ url) => release.getCacheKeyForURL(url) ?? url;

/** The first language is at the root, so it has whatever no other has. */
const languageAt = (/** @type {string} */ url) =>
  LANGUAGES.find(({ home }) => home && url.startsWith(scope + home)) ?? LANGUAGES[0];

/** Those with a page in the cache, from whichever release, so an update keeps the same ones. */
async function heldLanguages() {
  const pages = (await keptKeys()).filter((url) => url.includes("/index.html"));
  return LANGUAGES.filter((language) => pages.some((url) => languageAt(url) === language));
}

/**
 * A browser may empty the cache and leave the service worker.
 * @param {Language[]} languages
 */
async function missingFiles(languages) {
  const kept = new Set(await keptKeys());
  return FILES.filter(
    ({ url, lang }) =>
      !kept.has(keyOf(url)) && (!lang || languages.some(({ code }) => code === lang)),
  );
}

/** @param {KeptFile} file */
async function keep({ url, revision, integrity }) {
  // A damaged copy in the browser's own cache would fail every attempt alike, so pass over it.
  const afresh = () => fetch(url, { integrity, cache: "reload" });
  const response = await (revision ? afresh() : fetch(url, { integrity }).catch(afresh));
  // Some hosts redirect index.html to its folder, and a browser will not show such a response.
  const kept = response.redirected ? await workbox.core.copyResponse(response) : response;
  await (await openCache()).put(keyOf(url), kept);
}

let filling = Promise.resolve();

/**
 * One after another, or two tabs would each fetch the runtime.
 * @param {Language[]} opened to be held from now on
 */
function fill(...opened) {
  const run = async () => {
    const languages = [...opened, ...(await heldLanguages())];
    for (const file of await missingFiles(languages)) await keep(file);
  };
  filling = filling.then(run, run);
  return filling;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", release.activate);

/**
 * For a language that is not held: says so in it, and links to the same page in those that are.
 * @param {string} address
 */
async function notHeldPage(address) {
  const own = languageAt(address);
  const rest = address.slice((scope + own.home).length).replaceAll("&", "&amp;");
  const links = (await heldLanguages())
    .filter((language) => language !== own)
    .map(({ code, home, name }) => `<a lang="${code}" href="${scope}${home}${rest}">${name}</a>`);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const page = own.notHeld.replace("</main>", () => `${links.join("")}</main>`);
  return new Response(page, { status: 503, headers });
}

/**
 * For a file that is not kept, and that the network lacks or has only from a later release.
 * @param {Request} request
 */
async function fromNetwork(request) {
  try {
    return await fetch(request);
  } catch {
    return request.mode === "navigate" ? notHeldPage(request.url) : Response.error();
  }
}

workbox.routing.registerRoute(
  new workbox.precaching.PrecacheRoute(release, {
    ignoreURLParametersMatching: [/./],
    cleanURLs: false,
  }),
);

workbox.routing.registerRoute(
  ({ request }) => request.mode === "navigate",
  async ({ request, url }) => {
    if (release.getCacheKeyForURL(`${url.pathname}/index.html`)) {
      return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    }
    try {
      return await fetch(request);
    } catch {
      return (await release.matchPrecache("404.html")) ?? Response.error();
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

/**
 * @param {Language} language
 * @param {boolean} refills whether to fetch what is missing first
 * @returns {Promise<{lacks?: "site" | "language"}>}
 */
async function report(language, refills) {
  try {
    if (refills) await fill(language);
    const missing = await missingFiles([language]);
    if (missing.length === 0) return {};
    return { lacks: missing.every(({ lang }) => lang) ? "language" : "site" };
  } catch {
    return { lacks: "site" };
  }
}

worker.addEventListener("message", (event) => {
  const asker = /** @type {Client} */ (event.source);
  if (event.data === "update") {
    event.waitUntil(takeOverIfAlone(asker));
  } else {
    const reported = report(languageAt(asker.url), event.data === "refill");
    event.waitUntil(reported.then((answer) => event.ports[0]?.postMessage(answer)));
  }
});
