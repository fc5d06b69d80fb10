/**
 * Keeps one whole build of the practice app for offline use. The network is asked first: the tool's
 * and embedders' pages can fall in this worker's scope, and must never be handed an older build.
 */
import { createPartialResponse } from "workbox-range-requests";
import type { OfflineRequest } from "../app/offline";

/** TypeScript's DOM and worker libraries cannot be loaded together, so this names what is used. */
interface Events {
  install: object;
  activate: object;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: MessageEvent<OfflineRequest>;
}
declare const self: {
  /** Put here by the build. */
  OFFLINE_FILES: Record<string, { integrity: string; extra: boolean }>;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** In milliseconds: how long a kept file waits for the network, and then does without it. */
const PATIENCE = 3000;
const REST = 30_000;
const PARALLEL_DOWNLOADS = 4;

const FILES = self.OFFLINE_FILES;
const { scope } = self.registration;
const CACHE = `mashq ${scope}`;
const allNames = Object.keys(FILES);
let stalledAt = -Infinity;

/** Files are kept by their content, so a new build downloads only what has changed. */
function keyOf(name: string): string {
  return `${scope}${name}?${encodeURIComponent(FILES[name]!.integrity)}`;
}

function nameAt(address: string): string | undefined {
  const path = address.split(/[?#]/)[0]!;
  const name = path.slice(scope.length) || "index.html";
  return path.startsWith(scope) && Object.hasOwn(FILES, name) ? name : undefined;
}

async function keptKeys(): Promise<string[]> {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

async function missing(names: string[]): Promise<string[]> {
  const kept = new Set(await keptKeys());
  return names.filter((name) => !kept.has(keyOf(name)));
}

async function keep(names: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = (await missing(names)).values();
  const download = async () => {
    for (const name of queue) {
      const { integrity } = FILES[name]!;
      const response = await fetch(scope + name, { integrity, cache: "no-cache" });
      // A copy, because a page may not be opened from a response that was redirected.
      await cache.put(keyOf(name), new Response(response.body, response));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, download));
}

/** Whoever had the extras gets the new ones before the old build is dropped. */
async function install(): Promise<void> {
  const hadExtras = (await keptKeys()).some((key) => FILES[nameAt(key) ?? ""]?.extra);
  await keep(allNames.filter((name) => hadExtras || !FILES[name]!.extra));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const cache = await caches.open(CACHE);
  const current = new Set(allNames.map(keyOf));
  const stale = (await keptKeys()).filter((key) => !current.has(key));
  await Promise.all(stale.map((key) => cache.delete(key)));
  await self.clients.claim();
}

async function respond(request: Request, name: string): Promise<Response> {
  // Safari plays a sound only if its range is honoured, and a request given options loses that.
  const ranged = request.headers.has("range");
  const download = () => fetch(request, ranged ? undefined : { cache: "no-cache" });
  const kept = await caches.match(keyOf(name), { cacheName: CACHE, ignoreVary: true });
  if (!kept) return download();
  if (Date.now() - stalledAt > REST) {
    const stall = new Promise<"stalled">((resolve) => setTimeout(resolve, PATIENCE, "stalled"));
    const fresh = await Promise.race([download().catch(() => null), stall]);
    if (fresh === "stalled") stalledAt = Date.now();
    else if (fresh && fresh.status < 400) return fresh;
  }
  return ranged ? createPartialResponse(request, kept) : kept;
}

/** Answers whether everything is kept. */
async function answer(request: OfflineRequest): Promise<boolean> {
  if (request === "download") await keep(allNames);
  return (await missing(allNames)).length === 0;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && nameAt(event.request.url);
  if (name) event.respondWith(respond(event.request, name));
});
self.addEventListener("message", (event) => {
  const complete = answer(event.data).catch(() => false);
  event.waitUntil(complete.then((reply) => event.ports[0]?.postMessage(reply)));
});
