import type { Position } from './maze';
import type { Side } from './side';
import { STYLES, type Style } from './styles';

/** A place in a team. With no style, its front moves boxes a step at a time. */
export interface Seat {
  readonly backward: boolean;
  readonly style?: Style;
  /** Its part of the work, and how much the team does before it joins. */
  readonly share: number;
  readonly joinsAt: number;
}

const HAULING: readonly Seat[] = [
  { backward: false, style: STYLES.bold, share: 3, joinsAt: 500 },
  { backward: false, style: STYLES.wary, share: 1.5, joinsAt: 4000 },
  { backward: false, style: STYLES.local, share: 1, joinsAt: 10_000 },
  { backward: true, style: STYLES.pulling, share: 1, joinsAt: 20_000 },
];

/** Past this many cells times goals, making a plan would take longer than most searches. */
const TOO_LARGE_TO_PLAN = 400_000;

/** Where boxes start nearer than this to a goal, on average, long hauls gain less. */
const SHORT_WAY = 4;

export function lineUpFor({ maze, nearest }: Side, { boxes }: Position): readonly Seat[] {
  const isClose = boxes.reduce((sum, box) => sum + nearest[box], 0) < SHORT_WAY * boxes.length;
  const stepping = [
    { backward: false, share: isClose ? 2.5 : 0.5, joinsAt: 0 },
    { backward: true, share: isClose ? 2.5 : 1, joinsAt: 0 },
  ];
  // With goals to spare there is no one end to pull from, nor to plan for.
  if (boxes.length < maze.goals.length) return stepping.slice(0, 1);
  return maze.size * maze.goals.length > TOO_LARGE_TO_PLAN ? stepping : [...stepping, ...HAULING];
}
