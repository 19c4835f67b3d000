import type { Maze, Position } from './maze';
import { STYLES, type Style } from './styles';

/** A place in a team. With no style, its front moves boxes a step at a time. */
export interface Seat {
  readonly backward: boolean;
  readonly style?: Style;
  /** Its part of the work, and how much the team does before it joins. */
  readonly share: number;
  readonly joinsAt: number;
}

const STEPPING: readonly Seat[] = [
  { backward: false, share: 0.5, joinsAt: 0 },
  { backward: true, share: 1, joinsAt: 0 },
];

const HAULING: readonly Seat[] = [
  { backward: false, style: STYLES.bold, share: 3, joinsAt: 500 },
  { backward: false, style: STYLES.wary, share: 1.5, joinsAt: 4000 },
  { backward: false, style: STYLES.local, share: 1, joinsAt: 10_000 },
  { backward: true, style: STYLES.pulling, share: 1, joinsAt: 20_000 },
];

/** Past this many cells times goals, making a plan would take longer than most searches. */
const TOO_LARGE_TO_PLAN = 400_000;

export function lineUpFor(maze: Maze, start: Position): readonly Seat[] {
  // With goals to spare there is no one end to pull from, nor to plan for.
  if (start.boxes.length < maze.goals.length) return STEPPING.slice(0, 1);
  return maze.size * maze.goals.length > TOO_LARGE_TO_PLAN ? STEPPING : [...STEPPING, ...HAULING];
}
