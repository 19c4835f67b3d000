import { DIRECTIONS, type Point } from '../grid';
import { playerCell } from '../pose';
import type { State } from '../puzzle';
import { doorBeside, RULES, underfoot } from './actions';
import { isCracked, isJoined } from './networks';
import type { Fitting, Plant } from './plant';
import type { ReactorPuzzle } from './puzzle';
import { isShut } from './surface';
import { type Action, NETWORKS, type Network } from './things';

export const sprinklersOf = (plant: Plant, link: string) => plant.sprinklers.filter(({ prop }) => prop.link === link);

/** The stretch of line that a valve or a source would join to a source, or part from one. */
function lineBeyond({ plant, pulseRunner }: ReactorPuzzle, state: State, { byte }: Fitting, name: Network): Point[] {
  const network = NETWORKS.indexOf(name);
  const switched = state.slice();
  switched[byte] ^= 1;
  pulseRunner.networks.propagate(switched);
  return plant.pipework[network].points.filter(
    (_, pipe) => isJoined(plant, state, network, pipe) !== isJoined(plant, switched, network, pipe),
  );
}

function workedWith(puzzle: ReactorPuzzle, state: State, fitting: Fitting): Point[] {
  const { plant } = puzzle;
  const { prop } = fitting;
  if (prop.kind === 'control')
    return sprinklersOf(plant, prop.link).flatMap(({ at, cell }) => [at, plant.points[cell]]);
  // The robot cannot be on a valve and at a terminal at once, so a buried line is never in view here.
  const hasLine = (prop.kind === 'valve' || prop.kind === 'source') && !plant.plan.hidden;
  return hasLine ? lineBeyond(puzzle, state, fitting, prop.network) : [];
}

/** The cells that an action would act on, as far as the player may know. One that would be refused has none. */
export function reachOf(puzzle: ReactorPuzzle, state: State, action: Action): Point[] {
  const { plant } = puzzle;
  const cell = playerCell(state);
  const here = plant.points[cell];
  if (RULES[action].refusal(plant, state)) return [];
  switch (action) {
    case 'work':
      return [here, ...workedWith(puzzle, state, underfoot(plant, state) as Fitting)];
    case 'door':
      return DIRECTIONS.flatMap((side) => doorBeside(plant, state, side) ?? []).map(({ at }) => at);
    case 'repair':
      return plant.leaks.filter((leak) => leak.face === cell && isCracked(state, leak)).map(({ at }) => at);
    case 'shield':
    case 'activate':
      return [here];
    default:
      return [cell, ...plant.next.subarray(cell * 4, cell * 4 + 4)]
        .filter((each) => !isShut(plant, state, each))
        .map((each) => plant.points[each]);
  }
}
