import { type Command, type Device, input, keysFor } from '../../store/input/commands';
import { BUTTONS } from '../../store/input/gamepad';

const NAMES: Record<string, string> = { ArrowUp: '↑', ArrowRight: '→', ArrowDown: '↓', ArrowLeft: '←', Escape: 'Esc' };

/** What is printed on a key. One that is not known yet is named for its place on an American keyboard. */
function keyName(code: string): string {
  const character = input.getState().layout.get(code);
  // The capital of ß is SS.
  if (character) return character === 'ß' ? character : character.toUpperCase();
  return NAMES[code] ?? code.replace(/^Digit/, '').replace(/^Key(.)/, 'US $1');
}

export const keyNames = (command: Command) => keysFor(command).map(keyName).join(' or ');

/** The key or button for a command on a device, if it has one there. */
export function controlName(command: Command, device: Device): string | undefined {
  if (device === 'gamepad') return BUTTONS.find((button) => button?.[0] === command)?.[1];
  const [code] = keysFor(command);
  return device === 'keyboard' && code ? keyName(code) : undefined;
}
