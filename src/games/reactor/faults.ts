import { type Fault, quote } from '../../formats/input-error';
import { beside, findAll, hasKind, isFloorAt, type Point, pointAt, thingsAt } from '../../sim/grid';
import { faceOf } from '../../sim/reactor/plant';
import { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { NETWORKS, type PlantPlan, type Thing } from '../../sim/reactor/things';
import { viewPlant } from '../../sim/reactor/view';

export const IN_WALLS = ['wall', 'sprinkler', 'leak', ...NETWORKS.map((network) => `pipe-${network}`)];

/** Why a thing cannot be where it is, if it cannot. */
function misplacement(plan: PlantPlan, thing: Thing, at: Point): string | undefined {
  const here = thingsAt(plan, at);
  const isWall = (point: Point) => hasKind(thingsAt(plan, point), 'wall');
  const isOpen = (point: Point) => isFloorAt(plan, point);
  const lines = NETWORKS.filter((network) => hasKind(here, `pipe-${network}`));
  const linked = (kind: 'control' | 'sprinkler', link: string) =>
    findAll(plan, kind).filter((other) => other.thing.link === link).length;
  if (thing.kind !== 'outside' && hasKind(here, 'outside')) return `${thing.kind} is outside the level`;
  if (isWall(at) && !IN_WALLS.includes(thing.kind))
    return `${thing.kind} cannot be in a wall; only a sprinkler or a leak can`;

  switch (thing.kind) {
    case 'door': {
      const isFramed = (side: number) =>
        isWall(beside(at, side)) &&
        isWall(beside(at, side + 2)) &&
        isOpen(beside(at, 1 - side)) &&
        isOpen(beside(at, 3 - side));
      if (!isFramed(0) && !isFramed(1)) return 'a door must stand between two walls, with floor before and behind it';
      if (hasKind(here, 'player') && !thing.open) return 'the robot starts in a shut door';
      return lines.includes('power') ? undefined : 'this door has no electricity line beneath it';
    }
    case 'terminal':
      return lines.includes('power') ? undefined : 'this terminal has no electricity line beneath it';
    case 'sprinkler': {
      if (!isWall(at)) return 'a sprinkler must be in a wall';
      if (!isOpen(faceOf(at, thing.face))) return `this sprinkler's outlet (${thing.face}) is not a floor cell`;
      if (!lines.includes('water')) return 'this sprinkler has no water pipe';
      const controls = linked('control', thing.link);
      return controls === 1
        ? undefined
        : `sprinkler ${quote(thing.link)} needs exactly one control, and has ${controls || 'none'}`;
    }
    case 'control': {
      const sprinklers = linked('sprinkler', thing.link);
      return sprinklers === 1
        ? undefined
        : `control ${quote(thing.link)} needs exactly one sprinkler, and has ${sprinklers || 'none'}`;
    }
    case 'valve':
      return lines.join() === thing.network
        ? undefined
        : `this ${thing.network} valve must sit on that network and no other`;
    case 'source':
      return lines.includes(thing.network) ? undefined : `this source has no ${thing.network} line beneath it`;
    case 'leak':
      if (!lines.includes(thing.network)) return `this leak has no ${thing.network} line`;
      if (thing.network === 'power' && !isWall(at)) return 'an electricity leak must be in a wall';
      if (!isWall(at)) return thing.face && 'a leak in the floor has no face';
      return isOpen(faceOf(at, thing.face)) ? undefined : 'a leak in a wall needs a face that is a floor cell';
    default:
      return undefined;
  }
}

export function plantFaults(plan: PlantPlan): Fault[] {
  const misplaced = plan.cells.flatMap((things, index) =>
    things.flatMap((thing) => {
      const at = pointAt(plan, index);
      const cause = misplacement(plan, thing, at);
      return cause ? [{ at, cause }] : [];
    }),
  );
  const [, ...spareCores] = findAll(plan, 'reactor');
  return [...misplaced, ...spareCores.map(({ at }) => ({ at, cause: 'a second reactor control' }))];
}

export function reviewPlant(plan: PlantPlan): { problems: Fault[]; warnings: Fault[] } {
  const { plant, start } = new ReactorPuzzle(plan);
  if (!plant.core) return { problems: [{ cause: 'there is no way to win: no reactor control' }], warnings: [] };
  const { ready, props, demands } = viewPlant(plant, start);
  const isShort = (network: string) =>
    demands.some((demand) => demand.network === network && demand.producing < demand.required);
  const starved = props.flatMap(({ at, feeds }) =>
    feeds
      .filter(({ network, state }) => state === 'starved' && isShort(network))
      .map(({ network }) => ({ at, cause: `this required consumer is starved of ${network} at the start` })),
  );
  return {
    problems: [],
    warnings: [...(ready ? [] : [{ at: plant.core.at, cause: 'the reactor is not ready at the start' }]), ...starved],
  };
}
