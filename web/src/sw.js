// The service worker. It keeps this build's files and lessons in one language, so that the app opens with no network. Pages
// and lessons come from the server whenever it answers, so an upgrade is never hidden; the rest of the API is never cached.

const CACHE = "ninefold-%EDITION%";
const FILES = /** @type {string[]} */ (/** @type {unknown} */ ("%FILES%"));
/** A page registers the worker of its language, which then takes the place of any other. */
const IN_LANGUAGE = location.search;
const SHELL = "/";
const LESSONS = "/api/v1/lessons";
/** Apart from the build's: opening a cache creates it, so an older worker would bring back one that was removed. */
const LESSONS_CACHE = "ninefold.lessons";
/** How long a page waits for a server that may be out of reach. */
const PATIENCE_MS = 2500;
/** HTTP/1.1 has six connections, and WebKit queues a page's requests behind a worker's. This leaves one for a stream and one for moves. */
const FILES_AT_ONCE = 4;

/** The DOM's types and a worker's cannot be checked together, so here is the little that is used. */
/** @typedef {{request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void}} WorkerEvent */
/**
 * @type {{addEventListener(type: string, listener: (event: WorkerEvent) => void): void,
 *   skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}}}
 */
const worker = /** @type {any} */ (self);

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith("ninefold-"));

/** The copy has no date or build, which a page would take for the server's present ones. @param {Response} reply */
async function keepLessons(reply) {
  const type = reply.headers.get("Content-Type");
  if (!reply.ok || !type?.includes("json")) return;
  const copy = new Response(await reply.clone().blob(), { headers: { "Content-Type": type } });
  await (await caches.open(LESSONS_CACHE)).put(LESSONS, copy);
}

/** @param {Cache} cache */
async function keepFiles(cache) {
  const left = FILES.values();
  const takeTurns = async () => {
    for (const file of left) await cache.add(file);
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, takeTurns));
}

async function install() {
  const cache = await caches.open(CACHE);
  // The shell comes first. If it is a newer build's, this build's files are gone, and installing fails as it should.
  const shell = await fetch(`/index.html${IN_LANGUAGE}`);
  if (!shell.ok || shell.redirected) throw new TypeError("the page did not come");
  await cache.put(SHELL, shell);
  await keepFiles(cache);
  for (const name of await cacheNames()) if (name !== CACHE) await caches.delete(name);
  // Games must open offline even if this fails. The lessons are then kept when they are first read.
  await fetch(LESSONS + IN_LANGUAGE)
    .then(keepLessons)
    .catch(console.warn);
  await worker.skipWaiting();
}

/**
 * The oldest build's cache is the complete one, since a build removes the others only once it has all its files. It may
 * be a newer build's: Chromium leaves an older worker in charge for up to five minutes while a page keeps it busy.
 * @param {Request | string} request
 */
async function kept(request) {
  const cacheName = request === LESSONS ? LESSONS_CACHE : (await cacheNames())[0];
  return caches.match(request, { cacheName, ignoreVary: true });
}

/** @param {Promise<Response>} fresh @param {string} standIn The address of what is kept for it. */
async function freshOrKept(fresh, standIn) {
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fresh.catch(() => undefined), late]);
  // A redirect may lead to a proxy's sign-in; 404 and 5xx come from a proxy whose server is down.
  if (reply && reply.status !== 404 && reply.status < 500) return reply;
  return (await kept(standIn)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  // The beacon of a closing page. Chromium often loses one that the worker leaves alone.
  if (request.method === "POST" && request.mode === "no-cors") return event.respondWith(fetch(request));
  if (request.method === "GET" && pathname + search === LESSONS + IN_LANGUAGE && request.mode !== "navigate") {
    const fresh = fetch(request);
    event.waitUntil(fresh.then(keepLessons).catch(() => {}));
    return event.respondWith(freshOrKept(fresh, LESSONS));
  }
  if (request.method !== "GET" || /^\/(api\/|healthz|metrics)/.test(pathname)) return;
  if (pathname.startsWith("/assets/")) event.respondWith(kept(request).then((reply) => reply ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(freshOrKept(fetch(request), SHELL));
});
