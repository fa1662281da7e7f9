// Serves one version of the game, whole, with no network.

/**
 * Each file's path and hash, and the language that needs it unless all do. `scripts/finish-site` fills it in.
 * In a preview it stays empty, and this worker only clears away any earlier one.
 * @type {{ version: string, files: [path: string, integrity: string, language: string][] }}
 */
const SITE = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Sites on one origin share their caches.
const PREFIX = `office-detective ${scope} `;
const CACHE = PREFIX + SITE.version;
const address = (/** @type {string} */ path) => new URL(path, scope).href;
const HASHES = new Map(SITE.files.map(([path, integrity]) => [address(path), integrity]));
const PAGE = address("index.html");

/**
 * A file of any other version fails its hash, so two can never mix.
 * @param {string} url
 */
async function get(url) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  if (kept) return kept;
  const integrity = HASHES.get(url);
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  // Some hosts redirect to the page, and a redirected response cannot answer a navigation.
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  const plain = new Response(await response.blob(), { headers });
  await cache.put(url, plain.clone());
  return plain;
}

/** @param {string[]} languages */
const keep = (languages) =>
  Promise.all(SITE.files.filter((file) => ["", ...languages].includes(file[2])).map(([path]) => get(address(path))));

async function install() {
  if (!SITE.version) return worker.skipWaiting();
  const inUse = SITE.files.map(async ([path, , language]) => ((await caches.match(address(path))) ? language : ""));
  await keep(await Promise.all(inUse));
}

async function activate() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
  if (!SITE.version) await worker.registration.unregister();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  const url = path === scope ? PAGE : path;
  if (event.request.method === "GET" && HASHES.has(url)) event.respondWith(get(url));
});

worker.addEventListener("message", (event) => {
  const { update, language } = event.data;
  const tell = (/** @type {string} */ state) => () => event.source?.postMessage({ language, state });
  event.waitUntil(update ? worker.skipWaiting() : keep([language]).then(tell("ready"), tell("failed")));
});
