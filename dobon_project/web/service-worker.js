// Keeps a copy of each release's files, so that the app opens offline, and so that a tab left open
// across an upgrade can still load its own modules. The server defines `RELEASE` above this line.
//
// A cache is named by its release's root URL. A file's URL holds that root too, so a page cannot
// be given a file of another release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASES = "/static/app/";
const PAGE = "index.html";
const NETWORK_TIMEOUT_MS = 4000;

// There is no `skipWaiting`: a new worker takes over only when every tab of the old one has closed,
// and no page needs the old caches then.
worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([deleteOlderCaches(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname === "/" && request.mode === "navigate") event.respondWith(openPage(request));
  else if (pathname.startsWith(RELEASES)) event.respondWith(loadFile(request));
});

async function cacheRelease() {
  const cache = await caches.open(RELEASE.root);
  // Files are fetched one at a time, so that a move never waits for a connection. The page comes
  // last, so that a cache which has the page is complete.
  for (const name of [...RELEASE.files.filter((name) => name !== PAGE), PAGE]) {
    await cache.add(new Request(RELEASE.root + name, { priority: "low" }));
  }
}

/** A later cache is kept, because a newer worker may be filling it. */
async function deleteOlderCaches() {
  const roots = await cachedReleases();
  await Promise.all(roots.slice(0, roots.indexOf(RELEASE.root)).map((root) => caches.delete(root)));
}

/** The root URLs of the cached releases, oldest first. */
async function cachedReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(RELEASES));
}

/**
 * Returns the server's page, so that a reload brings the latest release. The cached page stands in
 * if the server cannot be reached, fails or is slow.
 * @param {Request} request
 */
async function openPage(request) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fresh, timeout]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await newestCachedPage()) ?? fresh;
}

async function newestCachedPage() {
  for (const root of (await cachedReleases()).reverse()) {
    const page = await caches.match(root + PAGE, { ignoreVary: true });
    if (page) return page;
  }
}

/** @param {Request} request */
async function loadFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
