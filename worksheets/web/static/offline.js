// The service worker of a site's folder: it keeps every file, so the app opens without a network.

/** @type {{version: string, files: string[]}} `worksheets site` fills this in. */
const SITE = { version: "", files: [] };

const scope = /** @type {any} */ (self);
const PREFIX = `worksheets ${scope.registration.scope} `;
const CACHE = PREFIX + SITE.version;

scope.addEventListener("install", (/** @type {any} */ event) => {
  const fresh = ["./", ...SITE.files].map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
});

scope.addEventListener("activate", (/** @type {any} */ event) => {
  const stale = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== CACHE;
  const cleared = caches
    .keys()
    .then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => scope.clients.claim()));
});

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetched(event.request)));
});

/**
 * The reader of scans is kept from the first time that it is needed.
 * @param {Request} request
 */
async function fetched(request) {
  const response = await fetch(request);
  if (response.ok && /\/scan-[^/]*\.bin$/.test(request.url))
    await (await caches.open(CACHE)).put(request, response.clone());
  return response;
}
