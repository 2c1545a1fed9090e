// Keeps one whole build for playing offline. A new build waits until no page is running the old one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// scripts/build-web fills in these two.
const BUILD = "%BUILD%";
const FILES = "%FILES%".split(" ");

const home = worker.registration.scope;
const cacheName = `${home} ${BUILD}`;
const kept = new Set([home, ...FILES.map((file) => new URL(file, home).href)]);

async function install() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the host is between two builds");
  const cache = await caches.open(cacheName);
  // It stores all of them or none.
  await cache.addAll(FILES);
  await cache.put(home, page);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A page that has not started yet asks for this build. It gets it unless another page is open.
 * @param {MessagePort} reply */
async function takeOver(reply) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter((page) => page.url.startsWith(home)).length <= 1;
  reply.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

/** A font is kept only once a page has needed it.
 * @param {string} address */
async function font(address) {
  const cache = await caches.open(cacheName);
  const found = await cache.match(address);
  if (found) return found;
  const response = await fetch(address);
  if (response.ok) await cache.put(address, response.clone());
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (kept.has(address)) {
    event.respondWith(caches.match(address, { cacheName }).then((found) => found ?? fetch(event.request)));
  } else if (address.startsWith(`${home}${BUILD}/`) && address.endsWith(".otf")) {
    event.respondWith(font(address));
  }
});
