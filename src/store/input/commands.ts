import { createStore } from 'zustand/vanilla';
import { settings } from '../settings';
import { type Command, EVERY_COMMAND, placeKeys } from './bindings';
import { guessLayout, type Layout } from './layout';

export type { Command };

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The device in use and what its keys type, so that controls are named for it. */
export const input = createStore<{ readonly device: Device; readonly layout: Layout }>(() => ({
  device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
  layout: guessLayout(new Map()),
}));

const placedKeys = () => placeKeys(settings().keys, input.getState().layout);

/** The positions of a command's keys on this keyboard. */
export const keysFor = (command: Command) => placedKeys()[command].map(({ code }) => code);

export function commandFor(code: string): Command | undefined {
  const placed = placedKeys();
  return EVERY_COMMAND.find((command) => placed[command].some((key) => key.code === code));
}

export function noteDevice(device: Device) {
  if (input.getState().device !== device) input.setState({ device });
}

/** How a command was given. `aside` is a direction given with Shift, to look round the board without moving. */
export interface Press {
  readonly command: Command;
  readonly repeated?: boolean;
  readonly aside?: boolean;
  readonly device?: Device;
}

/** Returns whether the press was used. */
export type Listener = (press: Press) => boolean;

let listeners: readonly Listener[] = [];

/** Who hears presses now. It is another list whenever a room, a screen or a dialog has come or gone. */
export const audience = () => listeners;

/** The latest listener hears a press first. */
export function listen(listener: Listener): () => void {
  listeners = [listener, ...listeners];
  return () => {
    listeners = listeners.filter((other) => other !== listener);
  };
}

export const dispatch: Listener = (press) => listeners.some((listener) => listener(press));
