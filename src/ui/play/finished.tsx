import type { ComponentChildren } from 'preact';
import { isClassic } from '../../formats/game';
import { localDate, streak } from '../../store/generated';
import { bestOf, haulOf } from '../../store/progress';
import type { Session } from '../../store/session';
import { Counters } from '../castle/counters';
import { urlOf } from '../kit/address';
import { Button } from '../kit/button';
import { copy } from '../kit/clipboard';
import { useSelector } from '../kit/hooks';
import { useArrival } from '../kit/page';
import { Icon } from '../kit/picture';
import { plural } from '../kit/words';
import type { GameUi } from './game-ui';
import { goOnward, onwardAddress } from './onward';
import { copyLurd, shareLevel } from './sharing';

/** Says how it went and nothing of how it was done. */
function dailyResult({ store, context, attempt }: Session): string {
  const { par } = context.level.details;
  const score = `${plural(attempt.history.cost, 'move')}, par ${par}`;
  const days = streak(store.getState(), localDate(store.clock.now()));
  return `Muscleman daily ${context.id}: ${score}. Streak: ${plural(days, 'day')}.\n${urlOf(`daily/${context.id}`)}`;
}

export function Finished({
  session,
  ui,
  onWatch,
  children,
}: {
  session: Session;
  ui: GameUi;
  onWatch(): void;
  children?: ComponentChildren;
}) {
  const { store, context, attempt, puzzle } = session;
  const { level, key } = context;
  const { par, fewest } = level.details;
  const { cost } = attempt.history;
  const isSecret = puzzle.leftInSecret(attempt.state);
  const isAtPar = !isSecret && par !== undefined && cost <= par;
  const best = useSelector((state) => bestOf(state, key, level)?.cost);
  const letters = attempt.turns.join('');
  const facts = [
    par !== undefined && `par ${par}${fewest && !level.details.hidden ? ', the fewest possible' : ''}`,
    best !== undefined && best < cost && `your best ${best}`,
  ];
  return (
    <section class="card finished" ref={useArrival()} aria-labelledby="finished-title" data-menu>
      <Icon name={isSecret ? 'secret' : isAtPar ? 'star' : 'tick'} />
      <div>
        <h2 id="finished-title">{isSecret ? 'A secret way down!' : isAtPar ? `${ui.victory} At par!` : ui.victory}</h2>
        <p>
          <strong>{plural(cost, level.game.unit)}</strong>
          {!isSecret && facts.map((fact) => fact && ` · ${fact}`)} <Counters counts={haulOf(attempt)} />
        </p>
      </div>
      <div class="row">
        {children ?? (
          <Button primary autofocus icon="play" onClick={() => goOnward(session)}>
            {onwardAddress(session) ? 'Onward' : 'Done'}
          </Button>
        )}
        {key?.startsWith('daily/') && (
          <Button icon="copy" onClick={() => copy(store, dailyResult(session), 'Result')}>
            Copy result
          </Button>
        )}
        <Button icon="restart" onClick={() => session.restart()}>
          Again
        </Button>
        <Button icon="watch" onClick={onWatch}>
          Watch
        </Button>
        <Button icon="share" label="Share this replay" onClick={() => shareLevel(store, level, letters)} />
        {isClassic(level) && (
          <Button icon="copy" label="Copy the solution as LURD" onClick={() => copyLurd(store, puzzle, letters)} />
        )}
      </div>
    </section>
  );
}
