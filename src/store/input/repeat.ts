import { audience, type Command, dispatch, type Press } from './commands';

const FIRST_WAIT_MS = 260;
/** The game's own pace for what repeats when held, whatever the keyboard's. */
const PACES: Partial<Record<Command, number>> = { up: 145, right: 145, down: 145, left: 145, undo: 80, redo: 80 };

let held: { readonly by: string; timer: number } | undefined;

/** Ends the repeat that `by` began, or any. */
export function release(by = held?.by) {
  if (held?.by !== by) return;
  clearTimeout(held?.timer);
  held = undefined;
}

/** Gives a press at once, and again and again until `by`, a key or a button, is released or the screen changes. */
export function hold(by: string, press: Press): boolean {
  release();
  const meantFor = audience();
  const isUsed = dispatch(press);
  const pace = PACES[press.command];
  const again = () => {
    if (audience() !== meantFor) return release();
    held = { by, timer: window.setTimeout(again, pace) };
    dispatch({ ...press, repeated: true });
  };
  if (isUsed && pace) held = { by, timer: window.setTimeout(again, FIRST_WAIT_MS) };
  return isUsed;
}

/** Whether a press means "go back" in a menu. */
export const meansBack = ({ command, device, repeated }: Press) =>
  command === 'menu' || (command === 'undo' && device === 'gamepad' && !repeated);
