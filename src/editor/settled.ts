import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRedraw } from '../ui/kit/hooks';

/** Up to this many cells, a draft is redrawn, judged and saved within a frame. Larger ones wait for a pause in the editing. */
export const QUICK_CELLS = 600;
export const PAUSE_MS = 400;

/** A value as it last stood still, or at once if `cannotWait` says so of the one that it replaces. */
export function useSettled<Value>(value: Value, cannotWait: (settled: Value) => boolean): Value {
  const settled = useRef(value);
  const redraw = useRedraw();
  if (cannotWait(settled.current)) settled.current = value;
  useLayoutEffect(() => {
    if (settled.current === value) return;
    const timer = setTimeout(() => {
      settled.current = value;
      redraw(value);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled.current;
}
