import { createStore } from 'zustand/vanilla';
import { settings } from '../settings';

/** Everything a key or a gamepad button can ask for: its name in Settings, and its keys by position. */
export const COMMANDS = {
  up: { name: 'Up', keys: ['ArrowUp', 'KeyW'] },
  right: { name: 'Right', keys: ['ArrowRight', 'KeyD'] },
  down: { name: 'Down', keys: ['ArrowDown', 'KeyS'] },
  left: { name: 'Left', keys: ['ArrowLeft', 'KeyA'] },
  grab: { name: 'Grab, or use', keys: ['Space'] },
  'swing-left': { name: 'Swing left', keys: ['KeyQ'] },
  'swing-right': { name: 'Swing right', keys: ['KeyE'] },
  undo: { name: 'Undo', keys: ['KeyZ', 'Backspace'] },
  redo: { name: 'Redo', keys: ['KeyY'] },
  restart: { name: 'Restart', keys: ['KeyR'] },
  hint: { name: 'Hint', keys: ['KeyH'] },
  menu: { name: 'Menu', keys: ['Escape'] },
  playtest: { name: 'Editor: playtest', keys: ['KeyP'] },
  work: { name: 'Reactor: work', keys: ['Digit1'] },
  door: { name: 'Reactor: door', keys: ['Digit2'] },
  repair: { name: 'Reactor: repair', keys: ['Digit3'] },
  sand: { name: 'Reactor: sand', keys: ['Digit4'] },
  mop: { name: 'Reactor: mop', keys: ['Digit5'] },
  ice: { name: 'Reactor: ice', keys: ['Digit6'] },
  shield: { name: 'Reactor: shield', keys: ['Digit7'] },
  activate: { name: 'Reactor: activate', keys: ['Digit8'] },
};

export type Command = keyof typeof COMMANDS;

export const EVERY_COMMAND = Object.keys(COMMANDS) as Command[];

export const keysFor = (command: Command, chosen = settings().keys): readonly string[] =>
  chosen[command] ?? COMMANDS[command].keys;

export function commandFor(code: string): Command | undefined {
  const { keys } = settings();
  return EVERY_COMMAND.find((command) => keysFor(command, keys).includes(code));
}

/** The bindings with `code` as a command's first key. Whatever had that key gets the one it replaces, so none is left unbound. */
export function rebound(command: Command, code: string): Record<string, string[]> {
  const [replaced] = keysFor(command);
  const swap = (key: string) => (key === code ? replaced : key === replaced ? code : key);
  return Object.fromEntries(EVERY_COMMAND.map((each) => [each, keysFor(each).map(swap)]));
}

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The device in use, so that controls are named for it. */
export const input = createStore<{ readonly device: Device }>(() => ({
  device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
}));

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

const listeners: Listener[] = [];

/** The latest listener hears a press first. */
export function listen(listener: Listener): () => void {
  listeners.unshift(listener);
  return () => void listeners.splice(listeners.indexOf(listener), 1);
}

export const dispatch: Listener = (press) => listeners.slice().some((listener) => listener(press));
