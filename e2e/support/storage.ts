// These run in the page, before the game does.

export function blockStorage() {
  const get = () => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
}

/** Really fills `localStorage`. The database fails as it does when full: a write aborts, and a delete works. */
export function fillStorage() {
  let filler = '';
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(size));
      filler += 'x'.repeat(size);
    } catch {}
  }
  IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
    apply: (_, store: IDBObjectStore) => store.transaction.abort(),
  });
}
