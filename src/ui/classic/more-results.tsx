import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MEASURES } from '../../solver/outcome';
import { Attempt } from '../../store/attempt';
import { shortenerOf } from '../../store/classic/shortening';
import { isNewBest, type Result, type Scored, scoreOf } from '../../store/results';
import type { Session } from '../../store/session';
import type { ResultsProps } from '../game-ui';
import { Button } from '../kit/button';
import { useWatched } from '../kit/hooks';
import { resultName, scoreWords, WinRow } from '../play/results';

type Props = ResultsProps & { readonly results: readonly Result[] };
type Named = { readonly name: string; readonly win: Scored };

/** The solution that came with the level, if it wins and is not one of the player's own. */
function givenSolution({ context: { level }, puzzle }: Session, results: readonly Result[]): Named[] {
  const attempt = Attempt.after(puzzle, level.details.solution ?? '');
  const win = scoreOf(level, attempt);
  const isNew = attempt.status === 'won' && !results.some(({ moves }) => moves === win.moves);
  return isNew ? [{ name: 'The given solution', win }] : [];
}

function Shorten({ solutions, ...props }: Props & { solutions: readonly Named[] }) {
  const { session, levelKey, results } = props;
  const shortener = shortenerOf(session);
  const now = useWatched(shortener.store);
  const [chosen, choose] = useState('');
  const [startsOpen] = useState(now.kind === 'shorter');
  useEffect(() => () => shortener.stop(), [shortener]);
  const section = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (now.kind !== 'idle') section.current?.scrollIntoView({ block: 'nearest' });
  }, [now]);
  const { name: shown, win } = solutions.find(({ name }) => name === chosen) ?? solutions[0];
  return (
    <details ref={section} open={startsOpen || undefined}>
      <summary>Shorten</summary>
      <div class="stack">
        {solutions.length > 1 && (
          <select
            aria-label="Solution to shorten"
            onChange={({ currentTarget }) => choose(currentTarget.value)}
            value={shown}
          >
            {solutions.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <div class="row shorten">
          {MEASURES.map((by) => {
            const isAtWork = now.kind === 'working' && now.by === by;
            return (
              <Button once key={by} onClick={() => (isAtWork ? shortener.stop() : shortener.start(win, by))}>
                {isAtWork ? 'Stop' : `By ${by}`}
              </Button>
            );
          })}
        </div>
        <p role="status">
          {now.kind === 'working' && `Looking for fewer ${now.by}…`}
          {now.kind === 'no-shorter' && `No way with fewer ${now.by} was found.`}
          {now.kind === 'failed' && 'The solver stopped. Try again.'}
          {now.kind === 'shorter' && `Before: ${scoreWords(session.context.level.game, now.before)}`}
        </p>
        {now.kind === 'shorter' && <WinRow {...props} name="Shortened" win={now.after} />}
        {now.kind === 'shorter' && isNewBest(now.after, results) && (
          <Button once icon="save" onClick={() => shortener.keep(levelKey, now.after)}>
            Keep it as my best
          </Button>
        )}
      </div>
    </details>
  );
}

/** Only a solved level has these, so that none is spoiled. */
export function MoreResults(props: Props) {
  const { session, results } = props;
  const given = useMemo(() => givenSolution(session, results), [session, results]);
  const own = results.map((win) => ({ name: resultName(session.context.level.game, win, results), win }));
  const solutions = [...own, ...given];
  return (
    <>
      {given.map((solution) => (
        <WinRow key={solution.name} {...props} {...solution} />
      ))}
      {solutions.length > 0 && <Shorten {...props} solutions={solutions} />}
    </>
  );
}
