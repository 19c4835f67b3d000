import type { Move } from '../sim/puzzle';

export interface Budget {
  readonly positions: number;
  /** For the search's tables. */
  readonly bytes: number;
}

/** What a solution can be shortened by. */
export const MEASURES = ['moves', 'pushes'] as const;
export type Measure = (typeof MEASURES)[number];

/** `unsolvable` is only ever said when proved. `positions` is how many were expanded. */
export type Outcome =
  | { readonly result: 'solved'; readonly moves: Move[]; readonly positions: number }
  | { readonly result: 'unsolvable' | 'gave-up'; readonly positions: number };

/** Tables double as they grow, so for a moment they take half as much again: still well under 256 MB. */
export const BROWSER_BYTES = 120e6;
export const DESKTOP_BYTES = 1.5e9;
