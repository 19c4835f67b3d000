import { setVolumes } from '../presenter/sound';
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

/** Once the game is up: copy the save, and keep a camp running if there is one. */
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
}
