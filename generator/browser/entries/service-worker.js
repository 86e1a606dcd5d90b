// Keeps the fight finder, the rules and visited pages for when there is no signal.
// The network always comes first. Other sites and the host's own files may lie below our address,
// and it leaves those alone.

import { fetchRuntimeFile, runtimeCacheName } from "../shared/reading/cache.js";

/** @type {any} The types of a page and of a worker cannot be loaded together. */
const worker = self;
/** @type {Record<"release" | "bestiary", string> & Record<"needed" | "files" | "plans" | "runtime", string[]>} */
const { release, needed, files, plans, bestiary, runtime } = worker.sizeupSettings;
const { scope } = worker.registration;
const FAMILY = `sizeup ${scope} `;
const CACHE = FAMILY + release;
/** In milliseconds: for a kept page, one that the fight finder would stand in for, and any other. */
const PATIENCE = { kept: 1500, fight: 5000, other: 10000 };
const PAIRING = /^matchups\/((?:minus|plus)?\d+)-vs-((?:minus|plus)?\d+)\/$/;
const CREATURE = /^creatures\/([a-z\d-]+)\/$/;
/** When the host last left a request waiting too long. */
let hungAt = 0;

/**
 * A page is the same whatever its query, which only its scripts read.
 * @param {string} address
 */
const cacheKey = (address) =>
  new URL(address, scope).href.replace(/[?#].*/, "").replace(/index\.html$/, "");

/**
 * Pairings are too many to be listed among the files, and so are a large bestiary's creatures.
 * @param {string} address
 */
function isOurs(address) {
  if (!address.startsWith(scope)) return false;
  const path = cacheKey(address).slice(scope.length);
  return files.includes(path) || PAIRING.test(path) || (bestiary !== "" && CREATURE.test(path));
}

/**
 * Says whether it was kept. A page of another release is for that release's worker to keep.
 * @param {string} address
 * @param {Response} response
 */
async function keep(address, response) {
  if (response.status !== 200) return false;
  const body = await response.blob();
  if (response.headers.get("content-type")?.includes("html")) {
    const seen = (await body.text()).match(/<meta name="?sizeup"? content="?(\w+)/)?.[1];
    if (seen && seen !== release && worker.registration.active) {
      worker.registration.update().catch(() => {});
    }
    if (seen !== release) return false;
  }
  // A browser refuses a page that is marked as redirected, so this one is made anew.
  const copy = new Response(body, { headers: { "content-type": body.type } });
  await (await caches.open(CACHE)).put(cacheKey(address), copy);
  return true;
}

/**
 * It fails unless the file is kept, so that half a release never replaces a whole one.
 * @param {string} address
 */
async function fetchAndKeep(address) {
  const response = await fetch(cacheKey(address), { cache: "no-cache" });
  if (!(await keep(address, response))) throw new Error(`${address} could not be kept`);
}

/** @type {(ms: number, answer: Promise<Response>) => Promise<Response | undefined>} */
const within = (ms, answer) =>
  Promise.race([answer, new Promise((done) => setTimeout(() => done(undefined), ms))]);

/** @param {any} event */
async function respond(event) {
  /** @type {Request} */
  const request = event.request;
  const key = cacheKey(request.url);
  const kept = await caches.match(key, { cacheName: CACHE });
  const isPage = request.mode === "navigate";
  if (kept && !isPage) return kept; // A release's files do not change.
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => {
    hungAt = 0;
    event.waitUntil(keep(request.url, response.clone()).catch(() => {}));
    return response;
  });
  event.waitUntil(fresh.catch(() => {}));
  if (!isPage) return fresh;
  const standIn = kept ?? inTheFinder(key);
  if (!standIn) return (await within(PATIENCE.other, fresh.catch(noSignal))) ?? noSignal();
  const answered = fresh.then(
    (response) => (response.status >= 500 || response.status === 429 ? standIn : response),
    () => standIn,
  );
  // The fight finder that stands in for a page must not wait for the same host again.
  const patience = !kept ? PATIENCE.fight : Date.now() - hungAt < PATIENCE.kept ? 0 : PATIENCE.kept;
  const inTime = await within(patience, answered);
  if (!inTime && !kept) hungAt = Date.now();
  return inTime ?? standIn;
}

/** @param {string} body */
function plainPage(body) {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><body style="font: 1.1rem/1.5 system-ui; margin: 2rem">${body}`;
  return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/**
 * It runs in the page, since not every browser tells a worker what follows the "#".
 * @param {{ finder: string, a: string, d: string, plans: string[] }} fight
 */
function openInFinder({ finder, a, d, plans }) {
  const plan = location.hash.toLowerCase().replace(/^#|[^a-z]+$/g, "");
  const query = new URLSearchParams({ a, d: plans.includes(plan) ? `${d}-${plan}` : d });
  for (const [key, value] of new URLSearchParams(location.search)) {
    if (key === "rules" || key === "house") query.set(key, value);
  }
  location.replace(`${finder}?${query}`);
}

/**
 * A page that leads on to the same fight, if this is the address of a pairing or a creature.
 * @param {string} address
 */
function inTheFinder(address) {
  const path = address.slice(scope.length);
  const [, attacker, defender] = path.match(PAIRING) ?? [];
  const [, creature] = path.match(CREATURE) ?? [];
  if (!attacker && !creature) return undefined;
  /** @param {string} slug */
  const sm = (slug) => slug.replace("minus", "-").replace("plus", "");
  const fight = creature
    ? { finder: scope, a: "human", d: creature, plans: [] }
    : { finder: scope, a: sm(attacker), d: sm(defender), plans };
  return plainPage(
    `<title>SizeUp</title><script>(${openInFinder})(${JSON.stringify(fight)})</script>`,
  );
}

const noSignal = () =>
  plainPage(`<title>No signal</title><h1>No signal</h1>
    <p>This page was not kept. You can <a href="">try again</a>, or still <a href="${scope}">work out any fight</a>.`);

const RUNTIME_CACHE = runtimeCacheName(scope);
const runtimeAddresses = runtime.map(cacheKey);

/** A visitor who has read a file gets what this release changes of Python, to read with no signal. */
async function updateRuntime() {
  if (!(await caches.has(RUNTIME_CACHE))) return;
  const cache = await caches.open(RUNTIME_CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  if (!kept.some((address) => address.endsWith(".wasm"))) return;
  for (const address of runtimeAddresses) {
    if (!kept.includes(address)) await cache.put(address, await fetchRuntimeFile(address));
  }
}

async function dropOldRuntime() {
  if (!(await caches.has(RUNTIME_CACHE))) return;
  const cache = await caches.open(RUNTIME_CACHE);
  for (const { url } of await cache.keys()) {
    if (!runtimeAddresses.includes(url)) await cache.delete(url);
  }
}

/** A large bestiary is kept once it has been wanted, and from then on in every release. */
async function install() {
  const names = bestiary ? (await caches.keys()).filter((name) => name.startsWith(FAMILY)) : [];
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const isWanted = kept.flat().some(({ url }) => url.startsWith(`${scope}assets/bestiary.`));
  await Promise.all([...needed, ...(isWanted ? [bestiary] : [])].map(fetchAndKeep));
  await updateRuntime();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await dropOldRuntime();
  // These pages were loaded before this worker could see them.
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = open.map((/** @type {{ url: string }} */ { url }) => url).filter(isOurs);
  await Promise.allSettled(ours.map(fetchAndKeep));
  await worker.clients.claim();
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && isOurs(url)) event.respondWith(respond(event));
});
