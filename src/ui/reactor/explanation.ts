import { pickMoves } from '../../formats/moves';
import { samePoint } from '../../sim/grid';
import { type Cause, causesOfLastPulse, type FloorChange, type Loss, lossOf } from '../../sim/reactor/causes';
import type { Plant } from '../../sim/reactor/plant';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { viewPlant } from '../../sim/reactor/view';
import type { Attempt } from '../../store/attempt';
import { capital } from '../kit/words';

/** A cause, in words. */
export type WordedCause = Omit<Cause, 'what'> & { readonly text: string };

const FLOOR_CHANGES: Record<FloorChange, string> = {
  'wore-off': 'a remedy wore off',
  wetted: 'water spread over the floor',
  seeped: 'fuel spread over the floor',
  sparked: 'sparks made the floor live',
  diluted: 'the water washed fuel away',
  quenched: 'the water cooled a hot floor',
  conducted: 'the puddle touched the sparks, and went live',
  lit: 'a spark set the fuel alight',
  burned: 'heat lit the fuel beside it, and fire ran along',
  dried: 'water dried up',
  discharged: 'with nothing to feed it, the charge died away',
};

const LOSSES: Record<Loss, string> = {
  meltdown: 'Meltdown: fire reached the reactor.',
  'hot-floor': 'The robot melted: it stepped on a hot floor with no shield.',
  'live-puddle': 'The robot was fried: it stepped into a live puddle.',
  sparks: 'The robot was fried: it stepped into the sparks.',
};

function causeWords(plant: Plant, { what, cells }: Cause): string {
  if (typeof what === 'string') return FLOOR_CHANGES[what];
  const some = (noun: string) => (cells.length > 1 ? `${cells.length} ${noun}s` : `the ${noun}`);
  const was = cells.length > 1 ? 'were' : 'was';
  switch (what.type) {
    case 'worked':
      if (what.what === 'valve' || what.what === 'door') return `${some(what.what)} ${what.on ? 'opened' : 'closed'}`;
      return `the ${what.what} was switched ${what.on ? 'on' : 'off'}`;
    case 'unpowered':
      return `${some(what.what)} had no power, and did nothing`;
    case 'took':
      return `the robot took the ${what.item}`;
    case 'repaired':
      return `${some(`${what.network} leak`)} ${was} mended`;
    case 'remedied':
      return `the ${what.remedy} cleared the floor`;
    case 'shielded':
      return 'the robot put on a shield';
    case 'leak-started':
      return `${what.network} reached ${some('leak')}`;
    case 'leak-stopped':
      return `${some(`${what.network} leak`)} ${was} cut off`;
    case 'spray-started':
    case 'spray-stopped':
      return `${some('sprinkler')} ${what.type === 'spray-started' ? 'began to spray' : 'stopped'}`;
    case 'supply-gained':
    case 'supply-lost': {
      const isGained = what.type === 'supply-gained';
      if (plant.core && samePoint(plant.core.at, what.at))
        return isGained ? `${what.network} reached the reactor` : `the reactor lost its ${what.network}`;
      return `${some(`${what.network} consumer`)} ${isGained ? 'began' : 'stopped'} producing`;
    }
    case 'ready':
      return 'the reactor had all it needs, and was ready';
    case 'unready':
      return 'the reactor was no longer ready';
    case 'meltdown-looming':
      return 'the fire was one pulse from the reactor';
    default:
      return 'fire reached the reactor, and it melted down';
  }
}

const movesOf = ({ puzzle, turns }: Attempt) => pickMoves(puzzle, turns.join(''));

function lossIn(attempt: Attempt): Loss | undefined {
  if (attempt.status !== 'lost') return undefined;
  return lossOf((attempt.puzzle as ReactorPuzzle).plant, attempt.state, movesOf(attempt).at(-1) ?? 0);
}

export function lossWords(attempt: Attempt): string | undefined {
  const loss = lossIn(attempt);
  return loss && LOSSES[loss];
}

/** The last pulse of an attempt, and the fatal step if one has followed it. */
export function explanationOf(attempt: Attempt): WordedCause[] {
  const puzzle = attempt.puzzle as ReactorPuzzle;
  const causes = causesOfLastPulse(puzzle, movesOf(attempt)).map((cause) => ({
    ...cause,
    text: `${capital(causeWords(puzzle.plant, cause))}.`,
  }));
  const loss = lossIn(attempt);
  if (!loss || loss === 'meltdown') return causes;
  const { robot, surface } = viewPlant(puzzle.plant, attempt.state);
  return [...causes, { text: LOSSES[loss], cells: [robot.at], surface }];
}
