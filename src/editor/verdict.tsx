import { causeOfFault, type Fault } from '../formats/input-error';
import type { Level } from '../games/game';
import type { Point } from '../sim/grid';
import { Button } from '../ui/kit/button';
import { Icon } from '../ui/kit/picture';
import { capital, plural, spoken } from '../ui/kit/words';
import type { Judgement } from './judging';

const MOST_REMARKS = 6;

/** A fault as an author is told of it: by the names on the brushes, and with no word of files. */
export const faultWords = (fault: Fault) =>
  capital(causeOfFault(fault, spoken)) + (fault.at ? ` [${fault.at.join(',\u00a0')}]` : '');

function summary(
  level: Level,
  { faults, nothingToSolve, solvability, hasFailed }: Judgement,
): [verdict: string, icon: string, words: string] {
  if (faults.length > 0) return ['invalid', 'warning', 'Not playable yet'];
  if (nothingToSolve) return ['exempt', 'tick', nothingToSolve];
  if (hasFailed) return ['unknown', 'warning', 'Unknown: the search stopped'];
  if (!solvability) return ['thinking', 'hint', 'Thinking…'];
  if (solvability.result !== 'solved') {
    return solvability.result === 'unsolvable'
      ? ['unsolvable', 'close', 'Proved unsolvable']
      : ['unknown', 'hint', 'Unknown: too many positions'];
  }
  const cost = plural(solvability.cost, level.game.unit);
  return ['solvable', 'tick', `Solvable in ${cost}${solvability.fewest ? '' : ' or fewer'}`];
}

interface Props {
  readonly level: Level;
  readonly judgement: Judgement;
  onWatch(letters: string): void;
  onStore(letters: string): void;
  onVisit(at: Point): void;
}

export function Verdict({ level, judgement, onWatch, onStore, onVisit }: Props) {
  const { remarks, solvability, analysis } = judgement;
  const [verdict, icon, words] = summary(level, judgement);
  const moves = solvability?.result === 'solved' ? solvability.moves : undefined;
  return (
    <section class="card verdict" data-verdict={verdict} aria-label="Verdict">
      <Icon name={icon} />
      <h2 aria-live="polite">{words}</h2>
      <div class="row">
        <Button icon="watch" label="Watch the solution" disabled={!moves} onClick={() => moves && onWatch(moves)} />
        <Button
          once
          icon="star"
          label="Store it as the solution and par"
          disabled={!moves}
          onClick={() => moves && onStore(moves)}
        />
      </div>
      <div class="findings">
        {analysis && <p>Needs: {analysis.needed.map(spoken).join(', ') || 'no one mechanic'}.</p>}
        {!analysis && remarks.length === 0 && (
          <small>{verdict === 'unsolvable' ? 'Ideas can look for a way to mend it.' : 'No errors.'}</small>
        )}
        {remarks.slice(0, MOST_REMARKS).map((remark) => (
          <button type="button" key={faultWords(remark)} onClick={() => remark.at && onVisit(remark.at)}>
            <Icon name={remark.isError ? 'close' : 'warning'} label={remark.isError ? 'Error' : 'Warning'} />
            {faultWords(remark)}
          </button>
        ))}
        {remarks.length > MOST_REMARKS && <p>And {remarks.length - MOST_REMARKS} more.</p>}
      </div>
    </section>
  );
}
