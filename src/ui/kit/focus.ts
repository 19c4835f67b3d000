import { FACINGS, type Facing, OFFSETS } from '../../sim/grid';
import type { Listener } from '../../store/input/input';

const CONTROLS = 'a[href], button:not(:disabled), input:not(:disabled), select, textarea, summary';
/** Straying from the direction pressed counts this many times as much as going along it. */
const SIDEWAYS_PENALTY = 3;

function controlsInView(): HTMLElement[] {
  const scope = [...document.querySelectorAll('dialog[open], [data-menu]')].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.offsetParent !== null);
}

/** The control nearest to `current` in a direction, if any lies that way. */
export function nextControl(current: Element, facing: Facing, controls: readonly HTMLElement[]) {
  const [across, down] = OFFSETS[FACINGS.indexOf(facing)];
  const from = current.getBoundingClientRect();
  const distanceTo = (control: HTMLElement) => {
    const to = control.getBoundingClientRect();
    const gapX = Math.max(0, to.left - from.right + 1, from.left - to.right + 1);
    const gapY = Math.max(0, to.top - from.bottom + 1, from.top - to.bottom + 1);
    const [shiftX, shiftY] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
    const [along, aside, drift] = across ? [gapX, gapY, shiftY] : [gapY, gapX, shiftX];
    const isAhead = along > 0 && shiftX * across + shiftY * down > 0;
    return isAhead ? along + aside * SIDEWAYS_PENALTY + Math.abs(drift) / 100 : Number.POSITIVE_INFINITY;
  };
  const [nearest] = controls
    .map((control) => ({ control, distance: distanceTo(control) }))
    .sort((a, b) => a.distance - b.distance || 0);
  return Number.isFinite(nearest.distance) ? nearest.control : undefined;
}

function moveFocus(facing: Facing) {
  const controls = controlsInView();
  const current = document.activeElement as HTMLElement;
  if (!controls.includes(current)) return (controls.find(({ autofocus }) => autofocus) ?? controls[0])?.focus();
  const next = nextControl(current, facing, controls);
  if (next) next.focus();
  else current.closest('.card, .page')?.scrollBy(0, OFFSETS[FACINGS.indexOf(facing)][1] * 120);
}

/** Lets a gamepad do to a slider or a list what the arrow keys do by themselves. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Directions move the focus to the nearest control that way, and the grab button presses it. */
export const steerMenus: Listener = ({ command }) => {
  const focused = document.activeElement;
  if (command === 'grab') {
    const controls = controlsInView();
    (controls.find((control) => control === focused) ?? controls.find(({ autofocus }) => autofocus))?.click();
    return true;
  }
  if ((command === 'left' || command === 'right') && adjust(focused, command === 'left' ? -1 : 1)) return true;
  const facing = FACINGS.find((each) => each === command);
  if (facing) moveFocus(facing);
  return facing !== undefined;
};

/** Browsers honour `autofocus` only once a page, so each screen and card asks for itself. */
export function focusFirst(scope: HTMLElement | null) {
  (scope?.querySelector<HTMLElement>('[autofocus]') ?? scope)?.focus();
}

export const focusBoard = () => document.querySelector<HTMLElement>('.board')?.focus();
