import type { Facing, Grid } from '../grid';

export const NETWORKS = ['fuel', 'water', 'power'] as const;
export const SUBSTANCES = ['fuel', 'water', 'heat', 'charge'] as const;
/** Each remedy is for the substance at the same place in `SUBSTANCES`. */
export const REMEDIES = ['sand', 'mop', 'ice'] as const;
export const ITEMS = [...REMEDIES, 'shield'] as const;
export const PROPS = [
  'source',
  'consumer',
  'valve',
  'control',
  'sprinkler',
  'door',
  'terminal',
  'supply',
  'reactor',
] as const;

export type Network = (typeof NETWORKS)[number];
export type Substance = (typeof SUBSTANCES)[number];
export type Remedy = (typeof REMEDIES)[number];
export type Item = (typeof ITEMS)[number];

/** In the order of their moves, which follow the four directions. */
export const ACTIONS = ['work', 'door', 'repair', ...REMEDIES, 'shield', 'activate'] as const;
export type Action = (typeof ACTIONS)[number];

/** Why an action cannot be taken. */
export type Refusal = 'wrong-place' | 'no-remedy' | 'used-up' | 'not-ready' | 'already-shielded';

export type Prop =
  | { readonly kind: 'source'; readonly network: Network; readonly on?: boolean }
  | { readonly kind: 'consumer'; readonly on?: boolean }
  | { readonly kind: 'valve'; readonly network: Network; readonly open?: boolean }
  | { readonly kind: 'control'; readonly link: string; readonly on?: boolean }
  | { readonly kind: 'sprinkler'; readonly link: string; readonly face: Facing }
  | { readonly kind: 'door'; readonly open?: boolean }
  | { readonly kind: 'supply'; readonly item: Item; readonly count?: number }
  | { readonly kind: 'terminal' | 'reactor' };

export type Thing =
  | Prop
  | { readonly kind: 'outside' | 'wall' | 'player' | `pipe-${Network}` }
  /** In a wall it has a `face`; in the floor its own cell is its face. */
  | { readonly kind: 'leak'; readonly network: Network; readonly face?: Facing }
  /** Fuel and water are measured in rings. Heat and charge start at their full strength. */
  | { readonly kind: Substance; readonly amount?: number };

/** Every mechanic of the reactor can be switched off. An action without its effect still spends its pulse. */
export const EFFECTS = [
  'source',
  'consumer',
  'valve',
  'sprinkler',
  'door',
  'repair',
  'remedy',
  'shield',
  'starve',
  'dilute',
  'quench',
  'evaporate',
  'conduct',
  'ignite',
] as const;
export type Effect = (typeof EFFECTS)[number];

export interface PlantPlan extends Grid<Thing> {
  readonly needs?: Readonly<Partial<Record<Network, number>>>;
  readonly hidden?: boolean;
  /** For proofs only. A rule asks about it just where it is about to act, which costs ordinary play nothing. */
  readonly inert?: Effect;
}
