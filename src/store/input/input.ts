import type { Clock } from '../services';
import type { Command } from './bindings';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** How a command was given. `aside` is a direction given with Shift, to look round the board without moving. */
export interface Press {
  readonly command: Command;
  readonly repeated?: boolean;
  readonly aside?: boolean;
  readonly device?: Device;
}

/** Returns whether the press was used. */
export type Listener = (press: Press) => boolean;

const FIRST_WAIT_MS = 260;
/** A thumb rests on a button for longer than that, and a move too many undone is easily missed. */
const HISTORY_WAIT_MS = 500;
/** The game's own pace for what repeats when held, whatever the keyboard's. */
const PACES: Partial<Record<Command, number>> = { up: 145, right: 145, down: 145, left: 145, undo: 80, redo: 80 };

/** Carries presses from any device to whatever is on screen. */
export class Input {
  /** It is another list whenever a room, a screen or a dialog has come or gone. */
  private listeners: readonly Listener[] = [];
  private held: { readonly by: string; cancel(): void } | undefined;

  constructor(private readonly clock: Clock) {}

  /** The latest listener hears a press first. */
  listen(listener: Listener): () => void {
    this.listeners = [listener, ...this.listeners];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  dispatch(press: Press): boolean {
    return this.listeners.some((listener) => listener(press));
  }

  /** Gives a press at once, and again and again until `by`, a key or a button, is released or the screen changes. */
  hold(by: string, press: Press): boolean {
    this.release();
    const meantFor = this.listeners;
    const isUsed = this.dispatch(press);
    const pace = PACES[press.command];
    if (!isUsed || !pace) return isUsed;
    const again = () => {
      if (this.listeners !== meantFor) return this.release();
      this.held = { by, cancel: this.clock.after(pace, again) };
      this.dispatch({ ...press, repeated: true });
    };
    const wait = press.command === 'undo' || press.command === 'redo' ? HISTORY_WAIT_MS : FIRST_WAIT_MS;
    this.held = { by, cancel: this.clock.after(wait, again) };
    return true;
  }

  /** Ends the repeat that `by` began, or any. */
  release(by = this.held?.by) {
    if (this.held?.by !== by) return;
    this.held?.cancel();
    this.held = undefined;
  }
}

/** Whether a press means "go back" in a menu. */
export const meansBack = ({ command, device, repeated }: Press) =>
  command === 'menu' || (command === 'undo' && device === 'gamepad' && !repeated);
