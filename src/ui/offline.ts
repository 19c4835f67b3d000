/** What the first room does not need waits this long, to leave it the network. */
const SETTLE_MS = 4000;

/** Stores the game for use offline. */
export function keepOffline() {
  const register = () => navigator.serviceWorker?.register('./sw.js').catch(() => {});
  if (import.meta.env.PROD) setTimeout(register, SETTLE_MS);
}
