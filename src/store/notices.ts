import type { Notice, Store } from './store';

const SHOWN_MS = 4000;
const MS_PER_LETTER = 60;

export function dismiss(store: Store, notice: Notice) {
  store.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

export function notify(store: Store, text: string, options: Omit<Notice, 'text'> = {}) {
  const notice = { text, ...options };
  store.setState(({ notices }) => ({ notices: [...notices.filter((other) => other.text !== text), notice] }));
  store.clock.after((SHOWN_MS + text.length * MS_PER_LETTER) * (notice.actions ? 2 : 1), () => dismiss(store, notice));
  return notice;
}
