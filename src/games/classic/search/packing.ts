// The push search keeps millions of moves, so each is one number. These are the only places that know how.
import { type Direction, opposite } from '../../../sim/grid';
import type { Maze } from './maze';

/** A box's move by one cell. It is also the index in `Maze.next` of where the box ends up. */
export type BoxMove = number;

export const boxMove = (box: number, direction: Direction): BoxMove => box * 4 + direction;

export const boxOf = (move: BoxMove) => move >> 2;

export const directionOf = (move: BoxMove | WaitingMove): Direction => move % 4;

/** The push that undoes a pull. */
export const reversed = ({ next }: Maze, move: BoxMove) => boxMove(next[move], opposite(directionOf(move)));

/** A move that has yet to be tried: from a node, of the box that is matched to one of `targets` targets. It may pass 32 bits. */
export type WaitingMove = number;

export const waitingMove = (node: number, target: number, targets: number, direction: Direction): WaitingMove =>
  (node * targets + target) * 4 + direction;

export const nodeOf = (move: WaitingMove, targets: number) => Math.floor(move / (4 * targets));

export const targetOf = (move: WaitingMove, targets: number) => Math.floor(move / 4) % targets;

/** Moves take turns by how many boxes they leave on targets, and how many regions the floor is cut into. */
export const categoryOf = ({ size }: Maze, placed: number, regions: number) => placed * size + regions;

/** Nearer the end first; and among equals, carry on with the box just moved. */
export const priorityOf = (distance: number, isSameBox: boolean) => 2 * distance + (isSameBox ? 0 : 1);
