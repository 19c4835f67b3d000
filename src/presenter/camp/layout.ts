// Places are in world units. Everything stands on its place, and is drawn in order of depth.

export type Place = readonly [x: number, y: number];

/** Frames named `sprite-0`, `sprite-1` and so on, each held for `hold` ticks. */
export interface Loop {
  readonly sprite: string;
  readonly frames: readonly number[];
  readonly hold: number;
}

/** Specks that rise, sway and fade, each living for `life` ticks. */
export interface Plume {
  readonly sprite: string;
  readonly count: number;
  readonly life: number;
  readonly rise: number;
  readonly sway: number;
  /** A speck's scale at birth and at the end. */
  readonly sizes: readonly [number, number];
}

/** Something that stands in the camp. What moves on it is placed from its foot. */
export interface Fixture {
  readonly at: Place;
  readonly sprite?: string;
  readonly loop?: Loop & { readonly at: Place };
  readonly plume?: Plume & { readonly at: Place };
}

/** Ground for a building, where something `wild` stands until it is earned. */
export interface Plot extends Fixture {
  readonly wild?: string;
}

export interface Chore {
  readonly at: Place;
  readonly frames: readonly number[];
  readonly hold: number;
}

export const FRAMING = { width: 12, height: 7, margin: 0 };

const FIREFLIES = { sprite: 'firefly', at: [0, -20], count: 3, life: 70, rise: 90, sway: 70, sizes: [1, 1] } as const;

export const FIXTURES: readonly Fixture[] = [
  { sprite: 'woodpile', at: [72, 672] },
  { sprite: 'barrow', at: [852, 680] },
  {
    at: [616, 584],
    loop: { sprite: 'fire', at: [0, 0], frames: [0, 1, 2, 3], hold: 2 },
    plume: { sprite: 'spark', at: [0, -70], count: 5, life: 20, rise: 110, sway: 22, sizes: [1.1, 0.5] },
  },
  { at: [110, 440], plume: FIREFLIES },
  { at: [1090, 690], plume: FIREFLIES },
];

export const PLOTS: Readonly<Record<string, Plot>> = {
  // No chore earns this one: it is his own big top, found in the castle.
  circus: { at: [352, 540], wild: 'tent' },
  palisade: { at: [600, 346] },
  'big-top': { at: [186, 404], wild: 'grove' },
  'bell-tower': { at: [408, 366] },
  dynamo: { at: [826, 384], wild: 'boulder', loop: { sprite: 'arc', at: [14, -158], frames: [0, 1, 2], hold: 2 } },
  library: { at: [1030, 398], wild: 'firs' },
  well: { at: [764, 526], wild: 'stump' },
  tailor: { at: [102, 574], wild: 'shrub' },
  kitchen: {
    at: [1088, 566],
    wild: 'pear-tree',
    plume: { sprite: 'smoke', at: [56, -200], count: 3, life: 42, rise: 90, sway: 10, sizes: [0.4, 1] },
  },
  'map-table': { at: [334, 686] },
  'duck-pond': { at: [1058, 682], wild: 'shrub', loop: { sprite: 'duck', at: [-14, -20], frames: [0, 1], hold: 7 } },
};

/** The keepsakes hang from a garland across the sky, which goes up with the first of them. */
export const HOOKS: Readonly<Record<string, Plot>> = {
  garland: { at: [600, 1] },
  'page-1': { at: [65, 18] },
  'page-2': { at: [170, 26] },
  'page-3': { at: [275, 27] },
  'page-4': { at: [380, 20] },
  'page-5': { at: [820, 20] },
  'page-6': { at: [925, 27] },
  'page-7': { at: [1030, 26] },
  'page-8': { at: [1135, 18] },
};

const TO_AND_FRO = [0, 1, 2, 1];

export const CHORES: Readonly<Record<string, Chore>> = {
  idle: { at: [478, 634], frames: TO_AND_FRO, hold: 5 },
  gather: { at: [192, 672], frames: TO_AND_FRO, hold: 3 },
  scout: { at: [590, 440], frames: [0, 0, 1, 2, 2, 1], hold: 5 },
  trade: { at: [700, 676], frames: [0, 0, 0, 1, 2, 2, 1], hold: 2 },
  build: { at: [566, 456], frames: [0, 0, 0, 0, 1, 2, 2, 2, 2, 1], hold: 1 },
  rest: { at: [452, 608], frames: [0, 1, 2], hold: 8 },
  cook: { at: [874, 530], frames: TO_AND_FRO, hold: 3 },
  sew: { at: [236, 596], frames: [0, 0, 1, 2, 2, 1], hold: 2 },
  read: { at: [912, 482], frames: [0, 0, 0, 0, 0, 1, 2, 2], hold: 3 },
  perform: { at: [500, 668], frames: [0, 0, 0, 1, 2, 2, 2, 2, 1], hold: 2 },
};
