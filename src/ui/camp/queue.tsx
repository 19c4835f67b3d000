import { cancel, clear, move, setLoop } from '../../sim/camp/queue';
import type { Camp } from '../../sim/camp/state';
import { TICK_MS, ticksOf } from '../../sim/camp/time';
import { content, orderCamp } from '../../store/camp/camp';
import { Button } from '../kit/button';
import { useStore } from '../kit/hooks';
import { duration } from '../kit/words';
import { choreName, logLine } from './words';

const LOG_LINES = 8;

export function Queue({ camp }: { camp: Camp }) {
  const store = useStore();
  const { active, queue } = camp;
  const chore = active && content.chores.get(active.chore);
  // The queue may have moved on since it was drawn, here or in another tab.
  const atPosition = (position: number, act: (now: Camp) => void) => () =>
    orderCamp(store, (now) => now.queue[position] === queue[position] && act(now));
  return (
    <section class="card queue">
      <div class="active">
        <h2>{chore ? chore.name : 'Idle: choose a chore'}</h2>
        {chore && <span>{duration(((ticksOf(chore) - active.ticks) * TICK_MS) / 1000)} left</span>}
        <progress aria-label="Progress of this chore" max={chore ? ticksOf(chore) : 1} value={active?.ticks ?? 0} />
      </div>
      <ol aria-label="Queue">
        {queue.map((id, position) => (
          <li key={`${position}-${id}`}>
            <span>{choreName(id)}</span>
            <small>{duration(content.chores.get(id)?.seconds ?? 0)}</small>
            <Button
              icon="arrow"
              label={`Move ${choreName(id)} up`}
              disabled={position === 0}
              onClick={atPosition(position, (now) => move(now, position, position - 1))}
            />
            <Button
              icon="close"
              label={`Cancel ${choreName(id)}`}
              onClick={atPosition(position, (now) => cancel(now, position))}
            />
          </li>
        ))}
      </ol>
      <div class="row">
        <Button icon="trash" disabled={queue.length === 0} onClick={() => orderCamp(store, clear)}>
          Clear queue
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
    </section>
  );
}

export function Log({ camp }: { camp: Camp }) {
  const entries = camp.log.slice(-LOG_LINES).reverse();
  return (
    entries.length > 0 && (
      <section class="log">
        <h2>Log</h2>
        <ul aria-label="Log">
          {entries.map((entry, index) => (
            <li key={`${index}-${entry.chore}`} class={entry.reason ? 'refused' : ''}>
              {logLine(entry)}
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
