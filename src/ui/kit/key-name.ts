import type { Command } from '../../store/input/bindings';
import { keysFor } from '../../store/input/commands';
import type { AppState } from '../../store/store';
import { BUTTONS } from '../input/gamepad';

const NAMES: Record<string, string> = { ArrowUp: '↑', ArrowRight: '→', ArrowDown: '↓', ArrowLeft: '←', Escape: 'Esc' };

/** What is printed on a key. One that is not known yet is named for its place on an American keyboard. */
function keyName({ layout }: AppState, code: string): string {
  const character = layout.get(code);
  // The capital of ß is SS.
  if (character) return character === 'ß' ? character : character.toUpperCase();
  return NAMES[code] ?? code.replace(/^Digit/, '').replace(/^Key(.)/, 'US $1');
}

export const keyNames = (state: AppState, command: Command) =>
  keysFor(state, command)
    .map((code) => keyName(state, code))
    .join(' or ');

export const buttonName = (command: Command) => BUTTONS.find((button) => button?.[0] === command)?.[1];

/** The key or button for a command on the device in use, if it has one there. */
export function controlName(state: AppState, command: Command): string | undefined {
  const { device } = state;
  if (device === 'gamepad') return buttonName(command);
  const [code] = keysFor(state, command);
  return device === 'keyboard' && code ? keyName(state, code) : undefined;
}
