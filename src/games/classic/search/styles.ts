import type { Outlets } from './unpacking';

/** An advisor picks the best haul of one kind, which is then tried before all that are not advised. Each is a bit. */
export const ADVISORS = {
  /** Reaches a later stage of the plan. The rest keep the stage, and cut off no more of the floor. */
  packs: 1,
  joinsRegions: 2,
  opensWay: 4,
  savesStray: 8,
  /** Leaves as many regions as before, but other ones. */
  explores: 16,
  /** Goes where no box has yet stood in a position of this category. */
  isNew: 32,
};

/** What a position is judged by. A stray is a box that the plan will shut off; a closed way is a loop that boxes block. */
export interface Features {
  readonly stage: number;
  readonly strays: number;
  readonly regions: number;
  readonly closed: number;
}

/** How one front that hauls makes up its mind. */
export interface Style {
  readonly outlets: Outlets;
  readonly advisors: number;
  /** How much each counts in ranking the hauls of a category. `age` favours those from newer positions. */
  readonly weights: Features & { readonly distance: number; readonly age: number };
  /** What parts positions into categories, besides the stage. */
  readonly sortsBy: readonly (keyof Features)[];
  /** Whether a haul waits in the category that it leads to, and not in the best on the way to it. */
  readonly looksAhead: boolean;
  /** What a haul that no advisor picked must pay. */
  readonly toll: number;
}

const { packs, joinsRegions, opensWay, savesStray, explores, isNew } = ADVISORS;
const EVERY_ADVISOR = packs | joinsRegions | opensWay | savesStray | explores | isNew;

/** Each solves levels on which the others are lost. The figures were found by trying many at random. */
export const STYLES = {
  bold: {
    outlets: 'far',
    advisors: packs | joinsRegions | savesStray | isNew,
    weights: { stage: 1e6, strays: 1e5, regions: 1e4, closed: 1, distance: 0, age: 0.1 },
    sortsBy: ['strays', 'regions'],
    looksAhead: true,
    toll: 1,
  },
  wary: {
    outlets: 'far',
    advisors: EVERY_ADVISOR,
    weights: { stage: 1e6, strays: 1e7, regions: 1e4, closed: 1, distance: 0, age: 0 },
    sortsBy: ['strays', 'closed'],
    looksAhead: false,
    toll: 1,
  },
  local: {
    outlets: 'near',
    advisors: packs | joinsRegions | opensWay | isNew,
    weights: { stage: 1e6, strays: 0, regions: 1e4, closed: 3, distance: 1, age: 0 },
    sortsBy: ['strays', 'regions'],
    looksAhead: false,
    toll: 4,
  },
  pulling: {
    outlets: 'far',
    advisors: EVERY_ADVISOR,
    weights: { stage: 1e6, strays: 1e7, regions: 1e4, closed: 0, distance: 1, age: 0.001 },
    sortsBy: [],
    looksAhead: false,
    toll: 2,
  },
} satisfies Record<string, Style>;
