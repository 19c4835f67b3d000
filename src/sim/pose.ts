import type { State } from './puzzle';

// A pose is the player's cell in two bytes, then a stance below STANCES, then a byte that is always zero.
// Walking changes nothing else, which lets a search store each world once.

export const STANCES = 8;

/** Stances below this are only a facing: a step from any of them ends the same way. */
export const FREE_STANCES = 4;

export const playerCell = (state: State) => state[0] | (state[1] << 8);

export function setPlayerCell(state: State, cell: number) {
  state[0] = cell;
  state[1] = cell >> 8;
}

export const stanceOf = (state: State) => state[2];

export function setStance(state: State, stance: number) {
  state[2] = stance;
}

/** Numbers poses densely, below `cellCount * STANCES`. */
export const poseOf = (state: State) => playerCell(state) * STANCES + stanceOf(state);

export function setPose(state: State, pose: number) {
  setPlayerCell(state, pose >> 3);
  setStance(state, pose & 7);
}
