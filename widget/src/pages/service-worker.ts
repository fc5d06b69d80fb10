/**
 * Keeps one whole build of the practice app for offline use. The network is asked first: the tool's
 * and embedders' pages can fall in this worker's scope, and must never be handed an older build.
 */
import { clientsClaim, type RouteHandlerCallbackOptions, type WorkboxPlugin } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { RangeRequestsPlugin } from "workbox-range-requests";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import type { OfflineRequest } from "../app/offline";

/** TypeScript's DOM and worker libraries cannot be loaded together, so this names what is used. */
type WorkerEvent = RouteHandlerCallbackOptions["event"];
declare const self: {
  /** Put here by the build. */
  OFFLINE_FILES: Record<string, { integrity: string; extra: boolean }>;
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

/** How long a kept file waits for the network, and how long the others then do without it. */
const PATIENCE_SECONDS = 3;
const REST_SECONDS = 30;
const PARALLEL_DOWNLOADS = 4;

const { scope } = self.registration;
const cacheName = `mashq ${scope}`;
const files = Object.entries(self.OFFLINE_FILES).map(([name, { integrity, extra }]) => ({
  url: scope + name,
  revision: integrity,
  integrity,
  extra,
}));
const build = new PrecacheController({ cacheName });
build.addToCacheList(files);
let restUntil = 0;

function keyFor({ url }: Request): string | undefined {
  return build.getCacheKeyForURL(url.split(/[?#]/)[0]!.replace(/\/$/, "/index.html"));
}

async function keptKeys(): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

/** Downloads what is not yet kept. Revalidating spares what the page has just loaded. */
async function keep(wanted: typeof files, event: WorkerEvent): Promise<void> {
  const queue = wanted.values();
  const download = async () => {
    for (const { url, integrity } of queue) {
      const request = new Request(url, { integrity, cache: "no-cache" });
      const params = { cacheKey: keyFor(request), integrity };
      await Promise.all(build.strategy.handleAll({ request, params, event }));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, download));
}

/** Whoever had the extras gets the new ones before the old build is dropped. */
async function install(event: WorkerEvent): Promise<void> {
  const kept = new Set((await keptKeys()).map((key) => key.split("?")[0]));
  const hadExtras = files.some(({ url, extra }) => extra && kept.has(url));
  await keep(hadExtras ? files : files.filter(({ extra }) => !extra), event);
  await self.skipWaiting();
}

/** Answers whether everything is kept. */
async function answer(request: OfflineRequest, event: WorkerEvent): Promise<boolean> {
  if (request === "download") await keep(files, event);
  const kept = new Set(await keptKeys());
  return [...build.getURLsToCacheKeys().values()].every((key) => kept.has(key));
}

const keptBuild: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => keyFor(request)!,
  // Only `keep` writes, having checked the file's hash.
  cacheWillUpdate: async () => null,
  // Safari plays a sound only if its range is honoured, and a request given options loses that.
  requestWillFetch: async ({ request }) =>
    request.headers.has("range") ? request : new Request(request, { cache: "no-cache" }),
  fetchDidSucceed: async ({ request, response }) =>
    response.status < 400 ? response : ((await caches.match(keyFor(request)!)) ?? response),
};

/** A page loads its files one after another, and must not wait anew for each. */
const restAfterStall: WorkboxPlugin = {
  async handlerWillStart({ state }) {
    state!.askedAt = Date.now();
  },
  async cachedResponseWillBeUsed({ state, cachedResponse }) {
    const waited = Math.round((Date.now() - state!.askedAt) / 1000);
    if (cachedResponse && waited >= PATIENCE_SECONDS) restUntil = Date.now() + REST_SECONDS * 1000;
    return cachedResponse;
  },
};

const options = {
  cacheName,
  matchOptions: { ignoreVary: true },
  plugins: [keptBuild, restAfterStall, new RangeRequestsPlugin()],
};
const networkFirst = new NetworkFirst({ ...options, networkTimeoutSeconds: PATIENCE_SECONDS });
const keptFirst = new CacheFirst(options);

registerRoute(
  ({ request }) => keyFor(request) !== undefined,
  (fetched) => (Date.now() < restUntil ? keptFirst : networkFirst).handle(fetched),
);
clientsClaim();
self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", build.activate);
self.addEventListener("message", (event) => {
  const complete = answer(event.data.request, event).catch(() => false);
  event.waitUntil(complete.then((reply) => event.ports[0]?.postMessage(reply)));
});
