import { parFor } from '../../games/game';
import { bankedFrom, bestOf, hasFullHaul, isFullHaul } from '../../store/progress';
import type { Session } from '../../store/session';
import { useSelector } from '../kit/hooks';
import { Icon } from '../kit/picture';

const Mark = ({ icon, isEarned, words }: { icon: string; isEarned: boolean; words: string }) => (
  <li class={isEarned ? 'earned' : undefined}>
    <Icon name={icon} /> {words}
  </li>
);

/** Par and a full haul. Each is earned by itself, in any win, and is then kept. */
export function Marks({ session: { context, attempt, puzzle, par } }: { session: Session }) {
  const { level, key, isPassing } = context;
  // A level that leaves no trace in the save has only the win on the board.
  const [cost, isFull] = useSelector((state) =>
    key === undefined
      ? ([puzzle.isGoal(attempt.state) ? attempt.history.cost : undefined, hasFullHaul(level, attempt)] as const)
      : ([bestOf(state, key, level)?.cost, isFullHaul(level, bankedFrom(state, key))] as const),
  );
  const isAtPar = cost !== undefined && par !== undefined && cost <= par;
  const isFewest = level.details.fewest && parFor(level, 0) === 0;
  return (
    !isPassing && (
      <ul class="awards">
        {par !== undefined && (
          <Mark
            icon="star"
            isEarned={isAtPar}
            words={isAtPar ? `Par of ${par}${isFewest ? ', the fewest possible' : ''}` : `Another time: par in ${par}`}
          />
        )}
        {isFull !== undefined && (
          <Mark icon="food" isEarned={isFull} words={isFull ? 'Full haul' : 'More food to find'} />
        )}
      </ul>
    )
  );
}
