import type { Facing, Grid } from '../grid';

export const COLOURS = ['blue', 'red', 'yellow', 'green'] as const;
export const KEYS = ['key-blue', 'key-red', 'key-yellow', 'key-green'] as const;
export const KEY_DOORS = ['door-blue', 'door-red', 'door-yellow', 'door-green'] as const;
export const GATES = ['gate', 'secret-door'] as const;
export const FOODS = ['apple', 'pear', 'cheese', 'coin'] as const;
export const OBJECTS = ['box', 'heavy', 'hammer', ...KEYS, ...FOODS, 'duck', 'book'] as const;
/** Everything that takes up a cell and can move, the player aside. */
export const PIECES = [...OBJECTS, 'robot', 'ghost', 'tower'] as const;
export const SIGNAL_SOURCES = ['plate', 'socket', 'trigger', 'bell', 'cauldron'] as const;
export const OPENS = ['while-pressed', 'once-pressed', 'while-released'] as const;

export type Food = (typeof FOODS)[number];
export type ObjectKind = (typeof OBJECTS)[number];
export type PieceKind = (typeof PIECES)[number];
export type DoorKind = (typeof KEY_DOORS)[number] | (typeof GATES)[number];
export type Opens = (typeof OPENS)[number];

export interface Piece {
  readonly kind: PieceKind;
  readonly name?: string;
  readonly text?: string;
  readonly contents?: Piece | readonly { readonly thing: Piece; readonly odds?: number }[];
  /** Its turn to draw contents from the seed. Those with none draw afterwards, in reading order. */
  readonly drawOrder?: number;
}

export interface Stairs {
  readonly kind: 'stairs-down' | 'stairs-up';
  readonly to?: string;
  readonly spawn?: string;
  /** Whether what he holds goes with him. */
  readonly ramp?: boolean;
}

export interface Hole {
  readonly kind: 'hole';
  readonly to?: string;
  readonly landing?: string;
}

export interface Treasure {
  readonly kind: 'treasure';
  readonly id: string;
  readonly title?: string;
  readonly nudge?: string;
  /** A route to it from an untouched castle. */
  readonly solution?: string;
}

export type Thing =
  | Piece
  | Stairs
  | Hole
  | Treasure
  | { readonly kind: 'landing'; readonly id: string }
  | { readonly kind: 'outside' | 'wall' | 'low-wall' | 'water' | 'goal' | (typeof KEY_DOORS)[number] }
  | { readonly kind: 'player'; readonly facing?: Facing }
  | { readonly kind: 'spawn'; readonly id: string; readonly facing?: Facing }
  | { readonly kind: (typeof GATES)[number]; readonly group?: string; readonly opens?: Opens }
  | { readonly kind: 'plate'; readonly group?: string; readonly heavy?: boolean }
  | { readonly kind: 'trigger'; readonly group?: string; readonly wants: string }
  | { readonly kind: 'coil'; readonly facing?: Facing }
  | { readonly kind: 'bell' | 'socket'; readonly group?: string }
  | { readonly kind: 'cauldron'; readonly group?: string; readonly wants: readonly ObjectKind[] };

/** The rope that has no source, and is active once the reactor runs. */
export const POWER = 'castle/power';

/** Whether a group reaches from room to room. */
export const isRope = (group: string | undefined): group is string => group?.startsWith('castle/') === true;

/** How a visit starts, besides the room as built. With nothing in it, the visit is plain. */
export interface RoomArrival {
  readonly spawn?: string;
  /** What he holds. */
  readonly cargo?: Piece;
  /** What lies on each landing, by its id. */
  readonly landed?: Readonly<Record<string, Piece>>;
  /** The ropes that other rooms hold active. */
  readonly ropes?: readonly string[];
  /** The treasures that are gone. */
  readonly found?: readonly string[];
}

/** The mechanics that are something the room does, rather than a move of his, and so can be switched off. */
export const EFFECTS = [
  'bridge',
  'plate',
  'heavy-plate',
  'plate-release',
  'key',
  'hammer',
  'nutcrack',
  'combine',
  'bell',
  'bell-through',
  'cauldron',
  'ghost',
  'ghost-push',
  'socket',
  'arc',
  'secret',
] as const;
export type Effect = (typeof EFFECTS)[number];

export interface RoomPlan extends Grid<Thing> {
  readonly seed?: number | string;
  /** Whether the way on is up. */
  readonly climb?: boolean;
  /** For proofs only. A rule asks about it just where it is about to act, which costs ordinary play nothing. */
  readonly inert?: Effect;
}

/** The stairs that finish a room. The other kind leave it unfinished. */
export const wayOn = ({ climb }: Pick<RoomPlan, 'climb'>): Stairs['kind'] => (climb ? 'stairs-up' : 'stairs-down');
