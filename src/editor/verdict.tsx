import { causeOfFault, type Fault } from '../formats/input-error';
import type { Level } from '../games/game';
import type { Solvability } from '../games/verdict';
import type { Point } from '../sim/grid';
import { Button } from '../ui/kit/button';
import { Icon } from '../ui/kit/picture';
import { capital, plural, spoken } from '../ui/kit/words';
import type { Remark } from './inspection';
import type { Spot } from './joinery';
import type { Judgement } from './judging';

const MOST_REMARKS = 6;

/** A fault as an author is told of it: by the names on the brushes, and with no word of files. */
export const faultWords = (fault: Fault) =>
  capital(causeOfFault(fault, spoken)) + (fault.at ? ` [${fault.at.join(',\u00a0')}]` : '');

export const VERDICT_ICONS = {
  invalid: 'close',
  unsolvable: 'close',
  doubtful: 'warning',
  unknown: 'warning',
  thinking: 'hint',
  exempt: 'tick',
  solvable: 'tick',
};

export interface Status {
  readonly verdict: keyof typeof VERDICT_ICONS;
  readonly words: string;
  /** For where there is little room. */
  readonly brief?: string;
}

/** A line under a verdict, and the cell that it is about. */
export type Finding = Status & { readonly at?: Point; watch?(): void };

export type TreasureStatus = Finding & Spot;

export const findingOf = (remark: Remark): Finding => ({
  verdict: remark.isError ? 'invalid' : 'doubtful',
  words: faultWords(remark),
  at: remark.at,
});

export function solvabilityStatus(solvability: Solvability | undefined, unit: string): Status {
  if (!solvability) return { verdict: 'thinking', words: 'Thinking…' };
  if (solvability.result === 'solved') {
    const brief = `${plural(solvability.cost, unit)}${solvability.fewest ? '' : ' or fewer'}`;
    return { verdict: 'solvable', words: `Solvable in ${brief}`, brief };
  }
  return solvability.result === 'unsolvable'
    ? { verdict: 'unsolvable', words: 'Proved unsolvable' }
    : { verdict: 'unknown', words: 'Unknown: too many positions', brief: 'Unknown' };
}

function summary(level: Level, { faults, nothingToSolve, solvability, hasFailed }: Judgement): Status {
  if (faults.length > 0) return { verdict: 'invalid', words: 'Not playable yet' };
  if (nothingToSolve) return { verdict: 'exempt', words: nothingToSolve };
  if (hasFailed) return { verdict: 'unknown', words: 'Unknown: the search stopped' };
  return solvabilityStatus(solvability, level.game.unit);
}

const LABELS: Partial<Record<Status['verdict'], string>> = { invalid: 'Error', doubtful: 'Warning' };

export function Findings<Item extends Finding>({
  findings,
  most,
  onVisit,
}: {
  findings: readonly Item[];
  most: number;
  onVisit(finding: Item): void;
}) {
  return (
    <>
      {findings.slice(0, most).map((finding, index) => (
        <div class="finding" key={index}>
          <button type="button" onClick={() => onVisit(finding)}>
            <Icon name={VERDICT_ICONS[finding.verdict]} label={LABELS[finding.verdict]} />
            {finding.words}
          </button>
          {finding.watch && (
            <button type="button" class="watch" aria-label={`Watch: ${finding.words}`} onClick={finding.watch}>
              Watch
            </button>
          )}
        </div>
      ))}
      {findings.length > most && <p>And {findings.length - most} more.</p>}
    </>
  );
}

interface Props {
  readonly level: Level;
  readonly judgement: Judgement;
  readonly treasures: readonly TreasureStatus[];
  onWatch(letters: string): void;
  onStore(letters: string): void;
  onVisit(at: Point): void;
}

export function Verdict({ level, judgement, treasures, onWatch, onStore, onVisit }: Props) {
  const { remarks, solvability, analysis } = judgement;
  const { verdict, words } = summary(level, judgement);
  const findings = [...treasures, ...remarks.map(findingOf)];
  const moves = solvability?.result === 'solved' ? solvability.moves : undefined;
  return (
    <section class="card verdict" data-verdict={verdict} aria-label="Verdict">
      <Icon name={VERDICT_ICONS[verdict]} />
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
        {analysis && <p>Needs: {analysis.needed.map(spoken).join(', ') || 'nothing in particular'}.</p>}
        {!analysis && findings.length === 0 && (
          <small>{verdict === 'unsolvable' ? 'Ideas can look for a way to mend it.' : 'No errors.'}</small>
        )}
        <Findings findings={findings} most={MOST_REMARKS} onVisit={({ at }) => at && onVisit(at)} />
      </div>
    </section>
  );
}
