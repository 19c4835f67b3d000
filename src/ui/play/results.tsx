import { useMemo } from 'preact/hooks';
import type { Game } from '../../games/game';
import { type Result, resultsOf, type Scored } from '../../store/results';
import { read } from '../../store/save/records';
import type { ResultsProps } from '../game-ui';
import { Button } from '../kit/button';
import { copy } from '../kit/clipboard';
import { useSelector } from '../kit/hooks';
import { many, plural } from '../kit/words';
import { Marks } from './marks';
import { shareLevel } from './sharing';

export const scoreWords = ({ unit, secondScore }: Game, { cost, second = 0 }: Scored) =>
  plural(cost, unit) + (secondScore ? `, ${plural(second, secondScore.unit)}` : '');

export function resultName({ unit, secondScore }: Game, { kind }: Result, all: readonly Result[]) {
  const fewest = (counted = '') => `Your fewest ${many(counted)}`;
  const best = all.some((other) => other.kind === 'second') ? fewest(unit) : 'Your best';
  return { best, second: fewest(secondScore?.unit), haul: 'Your full haul', secret: 'Your secret way' }[kind];
}

/** One way to win, to watch, copy or share. */
export function WinRow({ session, ui, onWatch, name, win }: ResultsProps & { name: string; win: Scored }) {
  const { store, context } = session;
  const { level } = context;
  const score = scoreWords(level.game, win);
  const label = (verb: string) => `${verb} ${name.toLowerCase()}`;
  function copyWin() {
    const plain = `Muscleman, ${level.details.title ?? context.id}. ${name.replace('Your', 'My')}: ${score}.`;
    const { text = plain, what = 'Result' } = ui.winText?.(session, win) ?? {};
    copy(store, text, what);
  }
  return (
    <div class="row">
      <p>
        <b>{name}</b> <small>{score}</small>
      </p>
      <Button icon="watch" label={label('Watch')} onClick={() => onWatch(win.moves)} />
      <Button once icon="copy" label={label('Copy')} onClick={copyWin} />
      <Button once icon="share" label={label('Share')} onClick={() => shareLevel(store, level, win.moves)} />
    </div>
  );
}

/** What a level's menu has of past wins: the marks, and each stored result. */
export function Results(props: ResultsProps) {
  const { session, ui, levelKey } = props;
  const { level } = session.context;
  const record = useSelector((state) => read(state, 'result', levelKey));
  const results = useMemo(() => resultsOf(session.store.getState(), levelKey, level), [record]);
  return (
    <section class="stack results">
      <h3>Results</h3>
      <Marks session={session} />
      {results.map((result) => (
        <WinRow key={result.kind} {...props} name={resultName(level.game, result, results)} win={result} />
      ))}
      {ui.MoreResults && <ui.MoreResults {...props} results={results} />}
    </section>
  );
}
