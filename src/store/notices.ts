import { createStore } from 'zustand/vanilla';
import { route } from './route';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** Short messages that outlast a change of screen. */
export const notices = createStore<{ readonly list: readonly Notice[] }>(() => ({ list: [] }));

const SHOWN_MS = 4000;
const MS_PER_LETTER = 60;

export function dismiss(notice: Notice) {
  notices.setState(({ list }) => ({ list: list.filter((other) => other !== notice) }));
}

/** A notice that makes sense only on this screen, and goes with it. */
export function tip(text: string) {
  const leave = route.subscribe(() => {
    leave();
    notices.setState(({ list }) => ({ list: list.filter((notice) => notice.text !== text) }));
  });
  notify(text);
}

export function notify(text: string, action?: Notice['action']) {
  const notice = { text, action };
  notices.setState(({ list }) => ({ list: [...list.filter((other) => other.text !== text), notice] }));
  setTimeout(() => dismiss(notice), (SHOWN_MS + text.length * MS_PER_LETTER) * (action ? 2 : 1));
}
