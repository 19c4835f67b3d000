import { beside, type Direction, FACINGS } from '../grid';
import { playerCell, setPlayerCell } from '../pose';
import { type State, setStatus } from '../puzzle';
import type { Events } from './events';
import type { Plant } from './plant';
import { leaveTerminal } from './pulse';
import { dangerAt, isShut } from './surface';

/** A quick action. Entering an unsafe cell without the matching protection is the only way the robot is lost. */
export function walk(plant: Plant, state: State, direction: Direction, events: Events): boolean {
  const from = playerCell(state);
  const to = plant.next[from * 4 + direction];
  if (isShut(plant, state, to)) {
    events?.push({ type: 'bumped', at: beside(plant.points[from], direction), toward: FACINGS[direction] });
    return false;
  }
  setPlayerCell(state, to);
  events?.push({ type: 'moved', from: plant.points[from], to: plant.points[to], toward: FACINGS[direction] });
  leaveTerminal(state, events);
  const danger = dangerAt(plant, state, to);
  if (danger === 'heat' && state[plant.shield] > 0) {
    state[plant.shield]--;
    events?.push({ type: 'shield-worn', left: state[plant.shield] });
  } else if (danger) {
    setStatus(state, 'lost');
    events?.push({ type: 'destroyed', at: plant.points[to], by: danger });
  }
  return true;
}
