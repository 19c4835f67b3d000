import type { ComponentChildren } from 'preact';
import { parFor } from '../../games/game';
import { isSideWin } from '../../sim/puzzle';
import { goOnward, onwardAddress } from '../../store/onward';
import { bestOf } from '../../store/progress';
import type { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { useArrival } from '../kit/page';
import { Icon } from '../kit/picture';
import { plural } from '../kit/words';
import { shareLevel } from './sharing';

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
  const isSide = isSideWin(puzzle, attempt.state);
  const isAtPar = !isSide && par !== undefined && cost <= par;
  const best = useSelector((state) => bestOf(state, key, level)?.cost);
  const letters = attempt.turns.join('');
  const facts = [
    par !== undefined && `par ${par}${fewest && parFor(level, 0) === 0 ? ', the fewest possible' : ''}`,
    best !== undefined && best < cost && `your best ${best}`,
  ];
  return (
    <section class="card finished" ref={useArrival()} aria-labelledby="finished-title" data-menu>
      <Icon name={isSide ? 'secret' : isAtPar ? 'star' : 'tick'} />
      <div>
        <h2 id="finished-title">{isSide ? ui.sideVictory : isAtPar ? `${ui.victory} At par!` : ui.victory}</h2>
        <p>
          <strong>{plural(cost, level.game.unit)}</strong>
          {!isSide && facts.map((fact) => fact && ` · ${fact}`)} {ui.WinFacts && <ui.WinFacts session={session} />}
        </p>
      </div>
      <div class="row">
        {children ?? (
          <Button primary autofocus icon="play" onClick={() => goOnward(session)}>
            {onwardAddress(session) ? 'Onward' : 'Done'}
          </Button>
        )}
        <Button icon="restart" onClick={() => session.restart()}>
          Again
        </Button>
        <Button icon="watch" onClick={onWatch}>
          Watch
        </Button>
        <Button icon="share" label="Share this replay" onClick={() => shareLevel(store, level, letters)} />
        {ui.WinButtons && <ui.WinButtons session={session} />}
      </div>
    </section>
  );
}
