import { FACINGS } from '../../sim/grid';
import type { AppState } from '../../store/store';
import { controlName } from '../kit/key-name';

export function coachWalking(state: AppState): string {
  const { device } = state;
  if (device === 'touch') return 'Swipe to step, or tap a cell to walk there.';
  return device === 'gamepad'
    ? 'Walk with the D-pad or the stick.'
    : `Walk with ${FACINGS.map((facing) => controlName(state, facing)).join(' ')}, or click a cell.`;
}

/** For a board that is not all in view. */
export const coachLooking = ({ device }: AppState) =>
  ({
    touch: 'There is more: pinch to zoom, and pan with two fingers.',
    keyboard: 'There is more: drag to pan, and use the wheel to zoom.',
    gamepad: 'There is more: hold LT with a direction to look round.',
  })[device];
