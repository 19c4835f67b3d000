import type { Command } from '../../store/input/bindings';
import { commandFor, noteDevice } from '../../store/input/commands';
import { guessLayout, isLatin, type Layout, withTyped } from '../../store/input/layout';
import type { Store } from '../../store/store';

const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])';

/** Whether the focused control has its own use for a key. */
function belongsToControl({ target, code, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || code === 'Escape') return false;
  if (target.matches(TEXT_FIELDS)) return true;
  if (ctrlKey || metaKey) return false;
  if (target.matches('dialog [type=range]')) return code !== 'ArrowUp' && code !== 'ArrowDown';
  if (target.matches('select, [type=range]')) return true;
  return (code === 'Space' || code === 'Enter') && target.matches('button, a, input, summary');
}

/** Undo and redo as every program has them. The browser's other shortcuts, Cmd+Y among them, are left alone. */
function shortcutFor({ key, code, ctrlKey, shiftKey }: KeyboardEvent, layout: Layout): Command | undefined {
  const letter = isLatin(key) ? key.toLowerCase() : layout.get(code);
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' && ctrlKey && !shiftKey ? 'redo' : undefined;
}

/** Only Chromium tells what the keys type. Every browser shows it a press at a time. */
function learnLayout(store: Store) {
  let seen: Layout = new Map();
  const know = (more: Layout) => {
    if (more === seen) return;
    seen = more;
    store.setState({ layout: guessLayout(seen) });
  };
  (navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } }).keyboard?.getLayoutMap().then(
    (told) => know(new Map([...told, ...seen])),
    () => {},
  );
  const learn = (event: KeyboardEvent) => {
    const { code, key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (!code || ctrlKey || metaKey || altKey || event.getModifierState('AltGraph')) return;
    if (!shiftKey || /^[a-z]$/i.test(key)) know(withTyped(seen, code, key));
  };
  addEventListener('keydown', learn, true);
}

export function listenToKeyboard(store: Store) {
  /** For each key that is down: what had the focus when it was pressed, and whether the game used it. */
  const down = new Map<string, { target: EventTarget | null; isUsed: boolean }>();
  function press(event: KeyboardEvent): boolean {
    const { code, ctrlKey, metaKey, shiftKey, target } = event;
    if (event.altKey || event.defaultPrevented) return false;
    if (belongsToControl(event)) {
      // Links look like buttons here, but a browser follows one only for Enter.
      const isLink = code === 'Space' && target instanceof HTMLAnchorElement;
      if (isLink) target.click();
      return isLink;
    }
    const state = store.getState();
    const command = ctrlKey || metaKey ? shortcutFor(event, state.layout) : commandFor(state, code);
    if (command || !(ctrlKey || metaKey)) noteDevice(store, 'keyboard');
    return command !== undefined && store.input.hold(code, { command, aside: shiftKey, device: 'keyboard' });
  }

  learnLayout(store);
  addEventListener('keydown', (event) => {
    const { code, repeat, target } = event;
    if (!repeat) down.set(code, { target, isUsed: press(event) });
    // While Cmd is down, macOS does not say when another key is let go.
    if (event.metaKey) store.input.release();
    const first = down.get(code);
    // The browser's own repeats of Enter or Space would press whatever has taken the focus since.
    if (first && (first.isUsed || (first.target !== target && code !== 'Tab'))) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => {
    down.delete(code);
    store.input.release(code);
  });
  addEventListener('blur', () => store.input.release());
}
