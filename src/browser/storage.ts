import { createStore, del, delMany, get, promisifyRequest } from 'idb-keyval';
import type { Database, SaveStorage } from '../store/services';

const NAME = 'muscleman';

function indexedDatabase(): Database {
  const transact = createStore(NAME, 'records');
  return {
    read: async (ranges) =>
      transact('readonly', async (store) => {
        const found = ranges.map(async ([first, end]) => {
          const range = IDBKeyRange.bound(first, end, false, true);
          const [keys, texts] = await Promise.all([
            promisifyRequest(store.getAllKeys(range)),
            promisifyRequest<string[]>(store.getAll(range)),
          ]);
          return keys.map((key, index) => [String(key), texts[index]] as const);
        });
        return (await Promise.all(found)).flat();
      }),
    update: async (keys, change) =>
      transact('readwrite', (store) => {
        keys.forEach((key, index) => {
          const stored = store.get(key);
          stored.onsuccess = () => {
            const text = change(index, stored.result);
            if (text !== undefined) store.put(text, key);
          };
        });
        return promisifyRequest(store.transaction);
      }),
    remove: async (keys) => delMany([...keys], transact),
  };
}

/** Even naming `localStorage` or `indexedDB` throws where they are blocked, so each is named only when it is used. */
export function browserStorage(): SaveStorage {
  const channel = new BroadcastChannel(NAME);
  const format1Key = (id: string) => `${NAME}/collection/${id}`;
  return {
    database: indexedDatabase(),
    journal: {
      keys: () => Object.keys(localStorage).flatMap((key) => key.match(`^${NAME}/(.*)`)?.[1] ?? []),
      get: (key) => localStorage.getItem(`${NAME}/${key}`),
      set: (key, text) => localStorage.setItem(`${NAME}/${key}`, text),
      remove: (key) => localStorage.removeItem(`${NAME}/${key}`),
    },
    tabs: {
      post: (message) => channel.postMessage(message),
      listen: (hear) => channel.addEventListener('message', ({ data }) => hear(data)),
    },
    format1Texts: { get: async (id) => get(format1Key(id)), remove: async (id) => del(format1Key(id)) },
    // A page that is not served securely has no storage manager.
    isPersistent: async () => (await navigator.storage?.persisted()) ?? false,
    persist: async () => (await navigator.storage?.persist()) ?? false,
  };
}
