import { type Command, noteDevice } from './commands';
import { hold, release } from './repeat';

/** The standard layout's buttons, in order, each with the name that an Xbox pad gives it. */
export const BUTTONS: readonly (readonly [Command, string] | undefined)[] = [
  ['grab', 'A'],
  ['undo', 'B'],
  ['redo', 'X'],
  ['hint', 'Y'],
  ['swing-left', 'LB'],
  ['swing-right', 'RB'],
  undefined,
  undefined,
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
const POLL_MS = 12;

function commandsOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Command[] {
  const pressed = BUTTONS.flatMap((button, index) => (button && buttons[index]?.pressed ? [button[0]] : []));
  if (Math.hypot(x, y) < STICK_THRESHOLD) return pressed;
  const [across, down]: Command[] = [x < 0 ? 'left' : 'right', y < 0 ? 'up' : 'down'];
  return [...pressed, Math.abs(x) > Math.abs(y) ? across : down];
}

/** Pads send no events for their buttons, so they are polled, but only while one is connected. */
export function listenToGamepads() {
  let timer: number | undefined;
  let before = new Set<Command>();
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Set(pads.flatMap(commandsOn));
    const aside = pads.some(({ buttons }) => buttons[LEFT_TRIGGER]?.pressed);
    for (const command of before) if (!now.has(command)) release(`pad-${command}`);
    for (const command of now) {
      if (before.has(command)) continue;
      noteDevice('gamepad');
      hold(`pad-${command}`, { command, aside, device: 'gamepad' });
    }
    before = now;
    if (pads.length > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
  addEventListener('gamepadconnected', () => {
    timer ??= window.setInterval(poll, POLL_MS);
  });
}
