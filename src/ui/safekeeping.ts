import { localDate } from '../store/dates';
import { notify } from '../store/notices';
import { isTimeToWarnOfClearing } from '../store/persistence';
import type { Store } from '../store/store';
import { download } from './kit/files';

export const MAY_CLEAR = 'This browser may clear your progress if you stay away, as Safari does after a week.';

/** Chromium's offer to install the game. Other browsers have only their own menus for that. */
let installation: { prompt(): Promise<unknown> } | undefined;

export const loadTransfer = () => import('../store/transfer');

export async function exportToFile(store: Store) {
  try {
    const { text, omissions } = await (await loadTransfer()).exportSave(store);
    download(`muscleman-${localDate(store.clock.now())}.json`, text);
    for (const omission of omissions) notify(store, omission);
  } catch {
    notify(store, 'The export could not be made. Check your connection, and try again.');
  }
}

async function askToKeep(store: Store) {
  notify(
    store,
    (await store.storage.persist())
      ? 'The browser has promised to keep your progress.'
      : 'The browser would not promise. Export a copy, or install the game: on an iPhone, Add to Home Screen and import the copy there.',
  );
}

async function install() {
  const offer = installation;
  installation = undefined;
  await offer?.prompt();
}

/** What the player can do about it, besides exporting. The browser is asked only when he says so, as Firefox then asks him. */
export const safeguards = (store: Store) => [
  { label: 'Ask to keep it', run: () => askToKeep(store) },
  ...(installation ? [{ label: 'Install', run: install }] : []),
];

/** Warns once, on arriving at a screen, so that it never comes over a win. */
export function warnOfClearing(store: Store) {
  addEventListener('beforeinstallprompt', (event) => {
    installation = event as Event & typeof installation;
  });
  store.subscribe(async ({ route }, before) => {
    if (route === before.route || !(await isTimeToWarnOfClearing(store))) return;
    notify(store, MAY_CLEAR, { actions: [...safeguards(store), { label: 'Export', run: () => exportToFile(store) }] });
  });
}
