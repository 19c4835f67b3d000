import { FACINGS } from '../../sim/grid';
import type { Device } from '../../store/input/commands';
import { controlName } from '../kit/key-name';

export function coachWalking(device: Device): string {
  if (device === 'touch') return 'Swipe to step, or tap a cell to walk there.';
  return device === 'gamepad'
    ? 'Walk with the D-pad or the stick.'
    : `Walk with ${FACINGS.map((facing) => controlName(facing, device)).join(' ')}, or click a cell.`;
}
