import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from './hooks';

const MARK = 'overlay';

/** For a screen that has no address of its own: while it is shown, the browser's Back closes it and goes no further. */
export function useBackToClose(onClose: () => void) {
  const latest = useLatest(onClose);
  useLayoutEffect(() => {
    const close = () => latest.current();
    history.pushState(MARK, '');
    addEventListener('popstate', close);
    return () => {
      removeEventListener('popstate', close);
      // Closed some other way, it must not leave a step for Back to waste.
      if (history.state === MARK) history.back();
    };
  }, [latest]);
}
