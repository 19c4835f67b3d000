// The service worker. It is built apart from the site's list of licences, so it imports no package.

declare const self: ServiceWorkerGlobalScope & {
  /** Every file of this version, filled in by the build. One with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

/** On a network slower than this, the stored game is the better answer. */
const PATIENCE_MS = 2000;
/** Tells the game's page from another site's at the same address. */
const SIGNATURE = '<meta name="application-name" content="Muscleman"';

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
/** All versions share one cache, under the name that 1.0 gave it, so an update fetches only what changed. */
const openCache = () => caches.open(`workbox-precache-v2-${scope}`);

/** From a file's address to its key in the cache, which no other version of that file shares. */
const KEYS = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => [scope + url, scope + url + (revision ? `?revision=${revision}` : '')]),
);

const stored = async (url: string) => (await openCache()).match(KEYS.get(url) ?? url, { ignoreVary: true });

async function storeEverything() {
  const cache = await openCache();
  // One at a time, to leave the network to the game.
  for (const [url, key] of KEYS) {
    if (!(await stored(url))) await cache.add(key);
  }
}

/** An open tab loads its own version's files as it goes, so they stay until the only tab runs this version. */
async function dropOlderVersions(runningScript: string) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => isPage(url)).length === 1;
  const cache = await openCache();
  const requests = await cache.keys();
  if (!isAlone || !KEYS.has(runningScript) || self.registration.installing) return;
  const current = new Set(KEYS.values());
  await Promise.all(requests.filter(({ url }) => !current.has(url)).map((request) => cache.delete(request)));
}

/** The host's answer if it gives one in time, or else the stored game. */
async function freshOrStoredPage(fresh: Promise<Response>) {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response && !isOutage(response)) return response;
  const copy = await stored(PAGE);
  // Some hosts redirect index.html, and a browser will not show a response that remembers a redirect.
  return copy ? new Response(copy.body, copy) : fresh;
}

/** Leaves the address to whichever site now has it. The saves and the stored files stay, for when the game is back. */
async function stepAsideUnlessGame(response: Response) {
  if (!isOutage(response) && !(await response.text()).includes(SIGNATURE)) await self.registration.unregister();
}

const isOutage = ({ status }: Response) => status >= 500 || status === 429;
const fileOf = (url: string) => url.replace(/[?#].*/, '');
const isPage = (url: string) => [scope, PAGE].includes(fileOf(url));

self.addEventListener('install', (event) => event.waitUntil(storeEverything().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(dropOlderVersions(event.data)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { url } = request;
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate' && isPage(url)) {
    const fresh = fetch(request);
    event.waitUntil(fresh.then((response) => stepAsideUnlessGame(response.clone())).catch(() => {}));
    event.respondWith(freshOrStoredPage(fresh));
  } else if (url.startsWith(`${scope}assets/`)) {
    event.respondWith(stored(url).then((copy) => copy ?? fetch(request)));
  } else if (KEYS.has(url)) {
    event.respondWith(fetch(request).catch(async () => (await stored(url)) ?? Response.error()));
  }
});
