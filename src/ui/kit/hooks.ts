import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Listener } from '../../store/input/input';
import type { AppState, Store } from '../../store/store';

export const StoreContext = createContext<Store>(undefined as never);

/** The store, to act on. */
export const useStore = () => useContext(StoreContext);

export const useRedraw = () => useReducer((count: number, _: unknown) => count + 1, 0)[1];

/** A value worked out from the store's state. The component is drawn again when that value changes. */
export function useSelector<Value>(select: (state: AppState) => Value): Value {
  const store = useStore();
  const redraw = useRedraw();
  const drawn = useLatest({ select, state: store.getState(), value: select(store.getState()) });
  useLayoutEffect(() => {
    const check = (now: AppState) => {
      const { select, state, value } = drawn.current;
      if (now !== state && !shallow(select(now), value)) redraw(now);
    };
    check(store.getState());
    return store.subscribe(check);
  }, [store, drawn]);
  return drawn.current.value;
}

/** The state of a small store that belongs to one screen, such as a feed. */
export function useWatched<State>(source: StoreApi<State>): State {
  const redraw = useRedraw();
  useLayoutEffect(() => source.subscribe(redraw), [source]);
  return source.getState();
}

export type Loaded<Value> = { readonly value?: Value; readonly error?: Error; readonly isDone?: boolean };

/** The result of `load`, which runs again whenever `key` changes. It has neither value nor error meanwhile. */
export function useLoaded<Value>(key: unknown, load: (signal: AbortSignal) => Promise<Value>): Loaded<Value> {
  const [result, setResult] = useState<Loaded<Value> & { key?: unknown }>({});
  const latest = useLatest(load);
  useLayoutEffect(() => {
    const loading = new AbortController();
    const settle = (outcome: Loaded<Value>) => loading.signal.aborted || setResult({ key, isDone: true, ...outcome });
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
  const { input } = useStore();
  useLayoutEffect(() => input.listen((press) => latest.current(press)), [input, latest]);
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
