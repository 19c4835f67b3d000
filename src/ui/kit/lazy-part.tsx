import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { notify } from '../../store/notices';
import { useLoaded, useStore } from './hooks';

/** Fetches the code for part of a screen when that is first shown. `onClose`, if it has one, is called if that fails. */
export function lazyPart<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return (props: Props & { onClose?(): void }) => {
    const store = useStore();
    const { value: Part, error } = useLoaded('once', load);
    useEffect(() => {
      if (!error) return;
      notify(store, 'Part of the game did not load. Check your connection, and reload.');
      props.onClose?.();
    }, [error]);
    return Part ? <Part {...props} /> : null;
  };
}
