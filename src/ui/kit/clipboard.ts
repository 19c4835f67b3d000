import { notify } from '../../store/notices';
import type { Store } from '../../store/store';

/**
 * Call this within the click itself: WebKit refuses the clipboard after any wait, but takes a promise of the text.
 * It rejects only if that promise does.
 */
export async function copy(store: Store, text: string | Promise<string>, what: string) {
  try {
    // Chrome before 133 takes only a blob.
    const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    notify(store, `${what} copied.`);
  } catch {
    prompt(`The clipboard is blocked. ${what}, to copy by hand:`, await text);
  }
}
