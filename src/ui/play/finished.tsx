import type { ComponentChildren } from 'preact';
import { isSideWin } from '../../sim/puzzle';
import { goOnward, onwardAddress } from '../../store/onward';
import { bestOf, hasFullHaul, winOf } from '../../store/progress';
import type { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { Button } from '../kit/button';
import { copy } from '../kit/clipboard';
import { useSelector } from '../kit/hooks';
import { useArrival } from '../kit/page';
import { Icon } from '../kit/picture';
import { plural } from '../kit/words';
import { Marks } from './marks';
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
  const { par } = session;
  const win = winOf(attempt);
  const isSide = isSideWin(puzzle, attempt.state);
  const isAtPar = !isSide && par !== undefined && win.cost <= par;
  const isFull = !context.isPassing && hasFullHaul(level, attempt);
  const best = useSelector((state) => bestOf(state, key, level)?.cost);
  const isBehind = !isSide && !isFull && best !== undefined && best < win.cost;
  const own = ui.winText?.(session, win);
  return (
    <section class="card finished" ref={useArrival()} aria-labelledby="finished-title" data-menu>
      <Icon name={isSide ? 'secret' : isAtPar ? 'star' : isFull ? 'food' : 'tick'} />
      <div>
        <h2 id="finished-title">
          {isSide ? ui.sideVictory : ui.victory}
          {isAtPar && ' At par!'}
        </h2>
        <p>
          <strong>{plural(win.cost, level.game.unit)}</strong>
          {isBehind && ` · your best ${best}`} {ui.WinFacts && <ui.WinFacts session={session} />}
        </p>
      </div>
      <Marks session={session} />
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
        <Button once icon="share" label="Share this replay" onClick={() => shareLevel(store, level, win.moves)} />
        {own && (
          <Button once icon="copy" label={own.label} onClick={() => copy(store, own.text, own.what)}>
            Copy
          </Button>
        )}
      </div>
    </section>
  );
}
