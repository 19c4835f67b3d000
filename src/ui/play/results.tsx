import { useMemo } from 'preact/hooks';
import type { Win } from '../../store/progress';
import { resultsOf } from '../../store/results';
import type { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { Button } from '../kit/button';
import { copy } from '../kit/clipboard';
import { plural } from '../kit/words';
import { Marks } from './marks';
import { shareLevel } from './sharing';

const NAMES = { best: 'Your best', haul: 'Your full haul', secret: 'Your secret way' };

interface Props {
  readonly session: Session;
  readonly ui: GameUi;
  readonly levelKey: string;
  onWatch(letters: string): void;
}

/** What a level's menu has of past wins: the marks, and each stored result to watch, copy or share. */
export function Results({ session, ui, levelKey, onWatch }: Props) {
  const { store, context } = session;
  const { level } = context;
  const results = useMemo(() => resultsOf(store.getState(), levelKey, level), [store, levelKey, level]);
  function copyWin(win: Win, words: string) {
    const plain = `Muscleman, ${level.details.title ?? context.id}. ${words.replace('Your', 'My')}.`;
    const { text = plain, what = 'Result' } = ui.winText?.(session, win) ?? {};
    copy(store, text, what);
  }
  return (
    <section class="stack results">
      <h3>Results</h3>
      <Marks session={session} />
      {results.map((result) => {
        const name = NAMES[result.kind];
        const score = plural(result.cost, level.game.unit);
        const label = (verb: string) => `${verb} ${name.toLowerCase()}`;
        return (
          <div class="row" key={result.kind}>
            <p>
              <b>{name}</b> <small>{score}</small>
            </p>
            <Button icon="watch" label={label('Watch')} onClick={() => onWatch(result.moves)} />
            <Button once icon="copy" label={label('Copy')} onClick={() => copyWin(result, `${name}: ${score}`)} />
            <Button once icon="share" label={label('Share')} onClick={() => shareLevel(store, level, result.moves)} />
          </div>
        );
      })}
    </section>
  );
}
