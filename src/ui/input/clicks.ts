const CONTROLS = 'a, button, input, select, textarea, summary, label, dialog, .board';
/** A press this soon after the last was let go, and this near it, is the second half of a double click or tap. */
const DOUBLE_MS = 400;
const MOUSE_PIXELS = 8;
const FINGER_PIXELS = 32;

const controlOf = (target: EventTarget | null) => (target instanceof Element ? target.closest(CONTROLS) : null);
const actsOnce = (control: Element | null | undefined) => control?.matches('[data-once]') === true;

/**
 * A press often puts something new under the pointer: the next room, a card, whatever a dialog covered. Neither the
 * click that ends that press nor the second half of a double one was aimed at it, so it is not told of them.
 * Pressing the same control again, or any other that was already there, is never held up, unless it acts only once.
 */
export function ignoreStrayClicks() {
  let last: { x: number; y: number; isMouse: boolean; control: Element | null; at: number } | undefined;
  let isPressStray = false;

  function followsLast({ clientX, clientY, timeStamp }: MouseEvent): boolean {
    if (!last || timeStamp - last.at > DOUBLE_MS) return false;
    return Math.hypot(clientX - last.x, clientY - last.y) <= (last.isMouse ? MOUSE_PIXELS : FINGER_PIXELS);
  }
  function isStray(event: MouseEvent): boolean {
    if (!last || !followsLast(event) || controlOf(event.target) === last.control) return false;
    return controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  }
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const first = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, true);

  first('pointerdown', (event) => {
    isPressStray = isStray(event) || (followsLast(event) && actsOnce(last?.control));
    if (isPressStray) return swallow(event);
    const isMouse = event.pointerType === 'mouse';
    last = { x: event.clientX, y: event.clientY, isMouse, control: controlOf(event.target), at: event.timeStamp };
  });
  first('pointerup', ({ timeStamp }) => {
    if (last && !isPressStray) last.at = timeStamp;
  });
  first('click', (event) => {
    // A click by keyboard or gamepad has no count, and the system knows best whether a mouse's was a single one.
    const isMeant = event.detail === 0 || (event.detail === 1 && last?.isMouse);
    const isRepeat = event.detail > 1 && actsOnce(controlOf(event.target));
    if (isRepeat || (!isMeant && (isPressStray || isStray(event)))) swallow(event);
    isPressStray = false;
  });
}
