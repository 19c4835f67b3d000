import { beside, DIRECTIONS, type Point } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import { faceOf, NONE, type Plant } from '../../sim/reactor/plant';
import type { SurfaceCell } from '../../sim/reactor/surface';
import type { Network, PlantPlan } from '../../sim/reactor/things';
import type { LeakView, PipeView, PlantView, PropView } from '../../sim/reactor/view';
import { type Lookup, lookupOf, remembering } from './lookup';

export interface ChalkMark {
  readonly at: Point;
  readonly mark: 'cross' | 'ring' | Network;
}

/** A moment of a prop's being worked. */
export interface Working {
  /** How far its moving part is between off (0) and on (1), if it has one. */
  readonly setting?: number;
  readonly squash: number;
}

/** All that the picture is drawn from. Nothing buried is in it unless a terminal is on. */
export interface Shown {
  readonly view: PlantView;
  /** During a pulse this runs ahead of the view. */
  readonly surface: readonly SurfaceCell[];
  /** Those whose pipes are drawn. */
  readonly networks: readonly Network[];
  readonly chalk: readonly ChalkMark[];
  readonly pointed: readonly Point[];
  readonly working: ReadonlyMap<string, Working>;
}

type Placed = { readonly at: Point };

/** What is shown, to be looked up by cell. */
export interface Sight extends Shown {
  readonly plan: PlantPlan;
  readonly surfaceAt: Lookup<SurfaceCell>;
  readonly propsAt: Lookup<PropView>;
  readonly leaksAt: Lookup<LeakView>;
  readonly pipesAt: Lookup<PipeView>;
  readonly chalkAt: Lookup<ChalkMark>;
  readonly pointedAt: Lookup<Placed>;
  /** The floor that drains from an outlet, whether or not anything feeds it. */
  readonly stainAt: Lookup<Placed>;
  /** The same for sprinklers that are switched off. */
  readonly oldStainAt: Lookup<Placed>;
  /** One cell of each unsafe region, for each kind of danger in it. */
  readonly signsAt: Lookup<SurfaceCell>;
}

const WATER_REACH = BALANCE.gush / BALANCE.ring - 1;

/** Where water comes out when it is fed: at cracks, and at sprinklers whose controls are on. The rest are idle. */
function outletsOf(props: readonly PropView[], leaks: readonly LeakView[]) {
  const switchedOn = new Set(props.flatMap(({ prop, on }) => (prop.kind === 'control' && on ? prop.link : [])));
  const open = leaks.filter(({ network, cracked }) => network === 'water' && cracked).map(({ face }) => face);
  const idle: Point[] = [];
  for (const { prop, at } of props) {
    if (prop.kind === 'sprinkler') (switchedOn.has(prop.link) ? open : idle).push(faceOf(at, prop.face));
  }
  return { open, idle };
}

function stainOf(plant: Plant, props: readonly PropView[], outlets: readonly Point[]): Placed[] {
  const shut = new Set(props.filter(({ prop, on }) => prop.kind === 'door' && !on).map(({ at }) => plant.cellAt(at)));
  const stained = new Set(outlets.map(plant.cellAt));
  for (let ring = 0; ring < WATER_REACH; ring++) {
    for (const cell of [...stained]) {
      if (shut.has(cell)) continue;
      for (const next of plant.next.subarray(cell * 4, cell * 4 + 4)) if (!shut.has(next)) stained.add(next);
    }
  }
  stained.delete(NONE);
  return [...stained].map((cell) => ({ at: plant.points[cell] }));
}

/** The first cell of each stretch of one danger. */
function signsOf(surface: readonly SurfaceCell[], surfaceAt: Lookup<SurfaceCell>): SurfaceCell[] {
  const signed = new Set<SurfaceCell>();
  return surface.filter((first) => {
    if (!first.danger || signed.has(first)) return false;
    const stretch = [first];
    for (const { at } of stretch) {
      for (const side of DIRECTIONS) {
        const next = surfaceAt(...beside(at, side))[0];
        if (next?.danger !== first.danger || signed.has(next)) continue;
        signed.add(next);
        stretch.push(next);
      }
    }
    return true;
  });
}

/** Gives a function from what is shown to its sight, which sorts only the lists that have changed. */
export function watch(plant: Plant): (shown: Shown) => Sight {
  const { plan } = plant;
  const sorter = <Item extends Placed>() => remembering((items: readonly Item[]) => lookupOf(plan, items));
  const [surfaceOf, propsOf, leaksOf, pipesOf, chalkOf] = [
    sorter<SurfaceCell>(),
    sorter<PropView>(),
    sorter<LeakView>(),
    sorter<PipeView>(),
    sorter<ChalkMark>(),
  ];
  const pointed = remembering((cells: readonly Point[]) =>
    lookupOf(
      plan,
      cells.map((at) => ({ at })),
    ),
  );
  const stains = remembering((props: PlantView['props'], leaks: PlantView['leaks']) => {
    const { open, idle } = outletsOf(props, leaks);
    return {
      stainAt: lookupOf(plan, stainOf(plant, props, open)),
      oldStainAt: lookupOf(plan, stainOf(plant, props, idle)),
    };
  });
  const signs = remembering((surface: Shown['surface']) => lookupOf(plan, signsOf(surface, surfaceOf(surface))));
  return (shown) => ({
    ...shown,
    plan,
    surfaceAt: surfaceOf(shown.surface),
    propsAt: propsOf(shown.view.props),
    leaksAt: leaksOf(shown.view.leaks),
    pipesAt: pipesOf(shown.view.pipes),
    chalkAt: chalkOf(shown.chalk),
    pointedAt: pointed(shown.pointed),
    ...stains(shown.view.props, shown.view.leaks),
    signsAt: signs(shown.surface),
  });
}
