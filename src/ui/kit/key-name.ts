import { type Command, type Device, keysFor } from '../../store/input/commands';
import { BUTTONS } from '../../store/input/gamepad';

const NAMES: Record<string, string> = { ArrowUp: '↑', ArrowRight: '→', ArrowDown: '↓', ArrowLeft: '←', Escape: 'Esc' };

/** What is printed on each key, where the browser tells. */
let layout: ReadonlyMap<string, string> | undefined;
(navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }).keyboard?.getLayoutMap().then(
  (map) => {
    layout = map;
  },
  () => {},
);

export const keyName = (code: string) =>
  NAMES[code] ??
  (code.startsWith('Digit') ? undefined : layout?.get(code)?.toUpperCase()) ??
  code.replace(/^(Key|Digit)/, '');

/** The key or button for a command on a device, if it has one there. */
export function controlName(command: Command, device: Device): string | undefined {
  if (device === 'gamepad') return BUTTONS.find((button) => button?.[0] === command)?.[1];
  const [code] = keysFor(command);
  return device === 'keyboard' && code ? keyName(code) : undefined;
}
