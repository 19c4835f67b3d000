import type { ComponentChildren } from 'preact';
import type { Forecast } from '../../sim/camp/forecast';
import type { Camp } from '../../sim/camp/state';
import { secondsLeft, ticksOf } from '../../sim/camp/time';
import { content } from '../../store/camp/content';
import { duration } from '../kit/words';
import { useKeptFocus } from './kept-focus';
import type { Reply } from './orders';
import { choreName, shortWords } from './words';

/** The first queued chore that will be skipped. One that the loop will not bring back matters most. */
function warningOf({ queue, active }: Camp, { skips }: Forecast): Reply | undefined {
  const all = queue.flatMap((id, position) => (skips[position] ? [{ id, short: skips[position] }] : []));
  const worst = all.find(({ id }) => content.chores.get(id)?.once) ?? all[0];
  if (!worst) return undefined;
  const others = all.length > 1 ? ` So ${active ? 'will' : 'do'} ${all.length - 1} more.` : '';
  const text = `${choreName(worst.id)} ${active ? 'will be skipped' : 'waits'}: ${shortWords(worst.short)}.${others}`;
  return { text, isWarning: true };
}

function totalOf({ queue, active, loop }: Camp, { seconds }: Forecast): string {
  const count = queue.length === 0 ? 'Nothing queued' : `${queue.length} queued`;
  return active ? `${count} · ${duration(seconds)} ${loop ? 'a lap' : 'in all'}` : count;
}

interface Props {
  readonly camp: Camp;
  readonly outlook: Forecast;
  readonly reply: Reply | undefined;
  readonly children: ComponentChildren;
}

/** What is running. Its lines keep their height whatever they say, so that nothing near them moves. */
export function Running({ camp, outlook, reply, children }: Props) {
  const { active, queue } = camp;
  const chore = active && content.chores.get(active.chore);
  const said = reply ?? warningOf(camp, outlook) ?? { text: queue[0] ? `Then: ${choreName(queue[0])}` : '' };
  return (
    <section class="card running" aria-labelledby="running-heading" ref={useKeptFocus()} tabIndex={-1}>
      <header>
        <h2 id="running-heading">What is running</h2>
        <small class="total">{totalOf(camp, outlook)}</small>
      </header>
      <div class="active">
        <h3>{chore?.name ?? (queue.length > 0 ? 'The loop is waiting' : 'Idle: choose a chore')}</h3>
        {chore && <small>{duration(secondsLeft(content, camp))} left</small>}
        <progress aria-label="Progress of this chore" max={chore ? ticksOf(chore) : 1} value={active?.ticks ?? 0} />
      </div>
      <p class={`reply ${said.isWarning ? 'fault' : ''}`}>
        <span role="status">{reply?.text}</span>
        {!reply && said.text}
      </p>
      {children}
    </section>
  );
}
