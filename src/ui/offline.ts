/** What the first room does not need waits this long, to leave it the network. */
const SETTLE_MS = 4000;
const LONGEST_RETRY_MS = 120_000;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Asks until the game is stored, since the network may drop half way. Each try goes on from the last. */
async function install(workers: ServiceWorkerContainer) {
  await pause(SETTLE_MS);
  for (let wait = SETTLE_MS; ; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
    const registration = await workers.register('./sw.js').catch(() => undefined);
    if (registration?.active) return;
    await pause(wait);
  }
}

/** Has the service worker store the game for use offline. The browser itself looks for a newer one at each visit. */
export function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!import.meta.env.PROD || !workers) return;
  if (!workers.controller) install(workers);
  // Told which version this tab runs, the worker knows when the files of older ones can go.
  const announce = () => workers.controller?.postMessage(import.meta.url);
  workers.addEventListener('controllerchange', announce);
  announce();
}
