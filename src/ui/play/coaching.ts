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
