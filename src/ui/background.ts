import { setVolumes, startSound } from '../presenter/sound';
import { read, saved, vault } from '../store/save';
import { settings } from '../store/settings';

const CAMP_VISIT_MS = 60_000;
/** What the first room does not need waits this long, to leave it the network. */
const SETTLE_MS = 2000;

export function followSettings() {
  const apply = () => {
    setVolumes(settings());
    document.documentElement.classList.toggle('still', settings().reducedMotion);
  };
  saved.subscribe(apply);
  apply();
}

/** Browsers allow sound only after a gesture. A gamepad gives none that they count, but may follow one. */
export function startSoundOnFirstGesture() {
  const started = new AbortController();
  const start = () => {
    started.abort();
    startSound();
  };
  for (const type of ['keydown', 'pointerup', 'gamepadconnected'])
    addEventListener(type, start, { signal: started.signal });
}

/** Once the game is up: copy the save, keep a camp running if there is one, and store the game for use offline. */
export function startChores() {
  const tendCamp = () =>
    read('camp', 'all') &&
    import('../store/camp').then(
      (camp) => camp.tendCamp(),
      () => {},
    );
  setTimeout(() => {
    vault.keepFallback();
    tendCamp();
    if ([...vault.records.values()].some((record) => 'deleted' in record && record.deleted)) {
      import('../store/housekeeping').then(({ emptyBin }) => emptyBin()).catch(() => {});
    }
    setInterval(tendCamp, CAMP_VISIT_MS);
  }, SETTLE_MS);
  // A new version waits until every tab of the old one has closed, so no room is interrupted and no old file goes missing.
  const register = () => navigator.serviceWorker?.register('./sw.js').catch(() => {});
  if (import.meta.env.PROD) setTimeout(register, SETTLE_MS * 2);
}
