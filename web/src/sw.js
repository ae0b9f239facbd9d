// The service worker. It keeps this build's files, so that the app opens with no network. Pages come from the server
// whenever it answers, so an upgrade is never hidden; the API is never cached.

const CACHE = "ninefold-%BUILD%";
const FILES = /** @type {string[]} */ (/** @type {unknown} */ ("%FILES%"));
const SHELL = "/";
/** How long a page waits for a server that may be out of reach. */
const PATIENCE_MS = 2500;

/** The DOM's types and a worker's cannot be checked together, so here is the little that is used. */
/** @typedef {{request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void}} WorkerEvent */
/**
 * @type {{addEventListener(type: string, listener: (event: WorkerEvent) => void): void,
 *   skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}}}
 */
const worker = /** @type {any} */ (self);

async function install() {
  const cache = await caches.open(CACHE);
  // The shell comes first. If it is a newer build's, this build's files are gone, and installing fails as it should.
  await cache.add(SHELL);
  await cache.addAll(FILES);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith("ninefold-") && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request | string} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fresh.catch(() => undefined), late]);
  // A redirect may lead to a proxy's sign-in; 404 and 5xx come from a proxy whose server is down.
  if (reply && reply.status !== 404 && reply.status < 500) return reply;
  return (await kept(SHELL)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  // The beacon of a closing page. Chromium often loses one that the worker leaves alone.
  if (request.method === "POST" && request.mode === "no-cors") return event.respondWith(fetch(request));
  if (request.method !== "GET" || /^\/(api\/|healthz|metrics)/.test(pathname)) return;
  if (pathname.startsWith("/assets/")) event.respondWith(kept(request).then((reply) => reply ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(page(request));
});
