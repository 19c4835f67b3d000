import { useLayoutEffect } from 'preact/hooks';
import { InputError } from '../formats/input-error';
import { notify } from '../store/notices';
import { useLatest, useStore } from '../ui/kit/hooks';
import { isExcerpt } from './excerpts';
import type { Tools } from './tools';

const isTyping = ({ target }: Event) => target instanceof Element && target.matches('input, textarea');

/** Copy, cut, paste and Delete for a selection: it listens for their keys, and returns what their buttons do. */
export function useClipboard(tools: Tools) {
  const store = useStore();
  const attempt = useLatest(async (act: () => Promise<unknown>) => {
    try {
      await act();
    } catch (error) {
      const blocked = 'The clipboard is blocked. Allow it for this site, or use Ctrl+C, Ctrl+X and Ctrl+V.';
      notify(store, error instanceof InputError ? `Not pasted: ${error.message}.` : blocked);
    }
  });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) =>
      document.addEventListener(type, (event) => isTyping(event) || listener(event), { signal: listening.signal });
    for (const type of ['copy', 'cut'] as const) {
      on(type, (event) => {
        const text = tools.copy();
        if (text === undefined || !event.clipboardData) return;
        event.preventDefault();
        event.clipboardData.setData('text/plain', text);
        if (type === 'cut') tools.clearSelection();
      });
    }
    on('paste', (event) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      // Anything else goes on to the window, which opens it as a file.
      if (!isExcerpt(text)) return;
      event.stopPropagation();
      attempt.current(() => tools.paste(text));
    });
    on('keydown', ({ key }) => key === 'Delete' && tools.clearSelection());
    return () => listening.abort();
  }, [tools, attempt]);

  const copy = () => navigator.clipboard.writeText(tools.copy() ?? '');
  return {
    copy: () => attempt.current(copy),
    cut: () => attempt.current(() => copy().then(() => tools.clearSelection())),
    paste: () => attempt.current(async () => tools.paste(await navigator.clipboard.readText())),
  };
}
