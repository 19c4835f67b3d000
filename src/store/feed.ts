import { createStore } from 'zustand/vanilla';
import type { PuzzleEvent, State } from '../sim/puzzle';

export interface Step {
  readonly events: readonly PuzzleEvent[];
  readonly after: State;
}

/** What a board is to show: a state, and the steps that just led to it. With no steps it is drawn from nothing. */
export interface BoardUpdate {
  readonly state: State;
  readonly steps: readonly Step[];
}

export const createFeed = (state: State) => createStore<BoardUpdate>(() => ({ state, steps: [] }));

export type Feed = ReturnType<typeof createFeed>;
