import { useLayoutEffect, useRef } from 'preact/hooks';
import { setLoop } from '../../sim/camp/queue';
import { orderCamp } from '../../store/camp/camp';
import { content } from '../../store/camp/content';
import { Button } from '../kit/button';
import { useStore } from '../kit/hooks';
import { duration } from '../kit/words';
import type { OrderProps } from './orders';
import { choreName, shortWords } from './words';

/** The queued chores, and under them the controls, which stay put however many there are. */
export function Queue({ camp, outlook, orders }: OrderProps) {
  const store = useStore();
  const { rows } = orders;
  const whole = useRef<HTMLDivElement>(null);
  // A button loses the focus when it is moved, removed or disabled, so each press says where that is to go.
  const focusAfter = useRef<readonly string[]>([]);
  useLayoutEffect(() => {
    const places = focusAfter.current.map((place) => whole.current?.querySelector<HTMLElement>(`${place}:enabled`));
    places.find(Boolean)?.focus();
    focusAfter.current = [];
  });
  const press =
    (act: () => void, ...places: string[]) =>
    () => {
      focusAfter.current = places;
      act();
    };
  const inRow = (position: number, control: string) => `[data-row="${rows[position]?.key}"] ${control}`;
  return (
    <div class="queue" ref={whole}>
      <ol aria-label="Queue">
        {rows.map(({ key, chore }, position) => {
          const short = outlook.skips[position];
          return (
            <li key={key} data-row={key}>
              <span>
                {choreName(chore)}
                <small class={short && 'fault'}>
                  {short ? `Will be ${shortWords(short)}` : duration(content.chores.get(chore)?.seconds ?? 0)}
                </small>
              </span>
              <Button
                icon="arrow"
                class={`up ${position === 0 ? 'spent' : ''}`}
                label={position === 0 ? `First in the queue: ${choreName(chore)}` : `Move ${choreName(chore)} up`}
                onClick={press(() => orders.moveUp(key), inRow(position, '.up'))}
              />
              <Button
                icon="close"
                class="cancel"
                label={`Cancel ${choreName(chore)}`}
                onClick={press(
                  () => orders.cancel(key),
                  inRow(position + 1, '.cancel'),
                  inRow(position - 1, '.cancel'),
                  '.undo',
                )}
              />
            </li>
          );
        })}
      </ol>
      <div class="row">
        <Button class="clear" disabled={rows.length === 0} onClick={press(orders.clear, '.undo')}>
          Clear queue
        </Button>
        <Button class="undo" disabled={!orders.canUndo} onClick={press(orders.undo, '.undo', '.clear')}>
          Undo
        </Button>
        {camp.flags.includes(content.loopFlag) && (
          <label class="setting">
            Loop
            <input
              type="checkbox"
              checked={camp.loop}
              onChange={({ currentTarget: { checked } }) => orderCamp(store, (now) => setLoop(content, now, checked))}
            />
          </label>
        )}
      </div>
    </div>
  );
}
