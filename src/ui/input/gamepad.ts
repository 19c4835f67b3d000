import type { Command } from '../../store/input/bindings';
import { noteDevice } from '../../store/input/commands';
import { notify } from '../../store/notices';
import type { Store } from '../../store/store';

/** The standard layout's buttons, in order, each with the name that an Xbox pad gives it. */
export const BUTTONS: readonly (readonly [Command, string] | undefined)[] = [
  ['grab', 'A'],
  ['undo', 'B'],
  ['redo', 'X'],
  ['hint', 'Y'],
  ['swing-left', 'LB'],
  ['swing-right', 'RB'],
  undefined,
  ['switch', 'RT'],
  ['restart', 'View'],
  ['menu', 'Menu'],
  undefined,
  undefined,
  ['up', 'D-pad'],
  ['down', 'D-pad'],
  ['left', 'D-pad'],
  ['right', 'D-pad'],
];

/** Held with a direction, it looks round the board. */
const LEFT_TRIGGER = 6;
const STICK_THRESHOLD = 0.6;
/** The way already held counts this much extra, so that a trembling stick is not pressed afresh. */
const STICK_GRIP = 0.2;
const POLL_MS = 12;

/** On any other pad nothing says which axis is a stick, and a trigger at rest reads as one pushed all the way. */
const isStandard = (pad: Gamepad | null): pad is Gamepad => pad?.mapping === 'standard';

function commandsOn({ buttons, axes: [x = 0, y = 0] }: Gamepad, held: ReadonlySet<Command>): Command[] {
  const pressed = BUTTONS.flatMap((button, index) => (button && buttons[index]?.pressed ? [button[0]] : []));
  const [across, down]: Command[] = [x < 0 ? 'left' : 'right', y < 0 ? 'up' : 'down'];
  const grip = (way: Command) => (held.has(way) ? STICK_GRIP : 0);
  const way = Math.abs(x) + grip(across) > Math.abs(y) + grip(down) ? across : down;
  return Math.hypot(x, y) + grip(way) < STICK_THRESHOLD ? pressed : [...pressed, way];
}

/** Pads send no events for their buttons, so they are polled, but only while one is connected. */
export function listenToGamepads(store: Store) {
  let timer: number | undefined;
  let before = new Set<Command>();
  const poll = () => {
    const pads = navigator.getGamepads().filter(isStandard);
    const now = new Set(pads.flatMap((pad) => commandsOn(pad, before)));
    const aside = pads.some(({ buttons }) => buttons[LEFT_TRIGGER]?.pressed);
    for (const command of before) if (!now.has(command)) store.input.release(`pad-${command}`);
    for (const command of now) {
      if (before.has(command)) continue;
      noteDevice(store, 'gamepad');
      store.input.hold(`pad-${command}`, { command, aside, device: 'gamepad' });
    }
    before = now;
    if (pads.length > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
  addEventListener('gamepadconnected', () => {
    if (!navigator.getGamepads().some(isStandard))
      return notify(
        store,
        'This browser does not know that controller’s buttons. Try another browser, or its XInput mode.',
      );
    timer ??= window.setInterval(poll, POLL_MS);
  });
}
