import type { Direction } from '../../sim/grid';

export interface Gestures {
  /** A click, or a touch that did not travel. */
  tap?(x: number, y: number): void;
  /** A flick is one swipe; a finger that keeps going, or turns a corner, gives more. */
  swipe?(direction: Direction): void;
  /** With these, one pointer draws instead of tapping and swiping. `end` is told if a second finger took over. */
  stroke?: {
    start(x: number, y: number, button: number): void;
    move(x: number, y: number): void;
    end(cancelled: boolean): void;
  };
  hover?(x: number, y: number): void;
  pan(across: number, down: number): void;
  /** About a point of the window. */
  zoom(factor: number, x: number, y: number): void;
}

const SWIPE_PIXELS = 24;
const NEXT_SWIPE_PIXELS = 110;
const MIDDLE_BUTTON = 1;

/** Reads taps, swipes and strokes on a board. Two fingers, the wheel or a dragged mouse pan and zoom it. */
export function watchGestures(element: HTMLElement, gestures: () => Gestures): () => void {
  const pointers = new Map<number, { x: number; y: number }>();
  let mode: 'tap' | 'swipe' | 'stroke' | 'pan' = 'tap';
  let anchor = { x: 0, y: 0 };
  let lastSwipe = -1;
  const watching = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, { signal: watching.signal, passive: false });

  function swipe(x: number, y: number) {
    const [across, down] = [x - anchor.x, y - anchor.y];
    const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0;
    const needed = mode === 'tap' ? SWIPE_PIXELS : direction === lastSwipe ? NEXT_SWIPE_PIXELS * 2 : NEXT_SWIPE_PIXELS;
    if (Math.hypot(across, down) < needed) return;
    [mode, anchor, lastSwipe] = ['swipe', { x, y }, direction];
    gestures().swipe?.(direction);
  }

  on('pointerdown', ({ pointerId, clientX: x, clientY: y, button }) => {
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y });
    if (pointers.size > 1 && mode === 'stroke') gestures().stroke?.end(true);
    mode =
      pointers.size > 1 || button === MIDDLE_BUTTON
        ? 'pan'
        : gestures().stroke
          ? 'stroke'
          : button === 0
            ? 'tap'
            : 'pan';
    anchor = { x, y };
    if (mode === 'stroke') gestures().stroke?.start(x, y, button);
  });
  on('pointermove', ({ pointerId, pointerType, clientX: x, clientY: y }) => {
    const before = pointers.get(pointerId);
    if (!before) return gestures().hover?.(x, y);
    pointers.set(pointerId, { x, y });
    if (mode === 'tap' && pointerType === 'mouse' && Math.hypot(x - anchor.x, y - anchor.y) > SWIPE_PIXELS)
      mode = 'pan';
    if (mode === 'stroke') return gestures().stroke?.move(x, y);
    if (mode !== 'pan') return swipe(x, y);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    const apart = (point: typeof before) => (other ? Math.max(1, Math.hypot(point.x - other.x, point.y - other.y)) : 1);
    if (other) gestures().zoom(apart({ x, y }) / apart(before), (x + other.x) / 2, (y + other.y) / 2);
    gestures().pan((x - before.x) / pointers.size, (y - before.y) / pointers.size);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, ({ pointerId, clientX: x, clientY: y }) => {
      if (!pointers.delete(pointerId)) return;
      if (mode === 'stroke') gestures().stroke?.end(type === 'pointercancel');
      if (mode === 'tap' && type === 'pointerup') gestures().tap?.(x, y);
    });
  }
  on('wheel', (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    gestures().zoom(Math.exp(-Math.sign(event.deltaY) * 0.15), event.clientX, event.clientY);
  });
  on('contextmenu', (event) => event.preventDefault());
  return () => watching.abort();
}
