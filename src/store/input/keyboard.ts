import { commandFor, noteDevice } from './commands';
import { hold, release } from './repeat';

/** Whether the focused control has its own use for a key. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || code === 'Escape') return false;
  if (target.matches('dialog [type=range]')) return code !== 'ArrowUp' && code !== 'ArrowDown';
  if (target.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=file])')) return true;
  return (code === 'Space' || code === 'Enter') && target.matches('button, a, input, summary');
}

/** Keys are known by position, so WASD keeps its shape on any layout. The browser's own shortcuts are left alone. */
export function listenToKeyboard() {
  const used = new Set<string>();
  addEventListener('keydown', (event) => {
    const { code, repeat, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || belongsToControl(event)) return;
    noteDevice('keyboard');
    if (!repeat) {
      const command = commandFor(code);
      if (command && hold(code, { command, aside: shiftKey, device: 'keyboard' })) used.add(code);
      else used.delete(code);
    }
    if (used.has(code)) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => release(code));
  addEventListener('blur', () => release());
}
