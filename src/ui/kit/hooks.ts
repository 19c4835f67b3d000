import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { StoreApi } from 'zustand/vanilla';
import { type Listener, listen } from '../../store/input/commands';
import { saved } from '../../store/save';

export function useStore<State>(store: StoreApi<State>): State {
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(redraw), [store]);
  return store.getState();
}

/** Draws again whenever the save changes, in this tab or another. */
export const useSave = () => useStore(saved).revision;

export type Loaded<Value> = { readonly value?: Value; readonly error?: Error };

/** The result of `load`, which runs again whenever `key` changes. It has neither value nor error meanwhile. */
export function useLoaded<Value>(key: unknown, load: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const [result, setResult] = useState<Loaded<Value> & { key?: unknown }>({});
  const latest = useLatest(load);
  useLayoutEffect(() => {
    const loading = new AbortController();
    const settle = (outcome: Loaded<Value>) => loading.signal.aborted || setResult({ key, ...outcome });
    latest.current(loading.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => loading.abort();
  }, [key, latest]);
  return result.key === key ? result : {};
}

/** A reference that always holds what was last passed, for listeners that outlive a render. */
export function useLatest<Value>(value: Value) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useCommands(listener: Listener) {
  const latest = useLatest(listener);
  useLayoutEffect(() => listen((press) => latest.current(press)), [latest]);
}

/** Calls `act` every so often while the component is shown; never, if `ms` is undefined. */
export function useInterval(act: () => void, ms: number | undefined) {
  const latest = useLatest(act);
  useEffect(() => {
    if (ms === undefined) return;
    const timer = setInterval(() => latest.current(), ms);
    return () => clearInterval(timer);
  }, [ms, latest]);
}

/** Becomes true once `condition` has held for a while. */
export function useAfter(condition: boolean, ms: number): boolean {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    setDue(false);
    if (!condition) return;
    const timer = setTimeout(() => setDue(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && isDue;
}
