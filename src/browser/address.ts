import { go } from '../store/route';
import type { Store } from '../store/store';

const current = () => location.hash.replace(/^#\/?/, '');

/** Keeps the store's route and the browser's address the same, whichever of them changes. */
export function followAddress(store: Store) {
  const arrive = () => go(store, current());
  arrive();
  addEventListener('hashchange', arrive);
  store.subscribe(({ route }, before) => {
    if (route === before.route || route.address === current()) return;
    history[route.replace ? 'replaceState' : 'pushState'](null, '', `#/${route.address}`);
  });
}
