import { useState } from 'preact/hooks';
import { type Theme, themeOn, WEEK, weekdayOf } from '../../games/castle/generator/week';
import { type DayResult, dailyKey, resultOn } from '../../store/castle/calendar';
import { prepareDaily } from '../../store/castle/generated';
import { addMonths, datesIn, monthOf } from '../../store/dates';
import { Button } from '../kit/button';
import { useSelector, useStore } from '../kit/hooks';
import { Icon } from '../kit/picture';
import { plural } from '../kit/words';
import './calendar.css';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export const THEME_SPRITES: Record<Theme['id'], string> = {
  hands: 'key-red',
  water: 'duck',
  kitchen: 'cauldron',
  ghosts: 'ghost',
  weights: 'heavy',
  robot: 'robot',
  blows: 'hammer',
};

export const spellDate = (date: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'full' }) =>
  new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

const isAtPar = ({ moves, par }: DayResult) => moves !== undefined && par !== undefined && moves <= par;

function describe(result: DayResult): string {
  const { status, moves, par } = result;
  if (status === 'unsolved') return 'not solved';
  const score = moves === undefined ? '' : ` in ${plural(moves, 'move')}, ${isAtPar(result) ? 'at par' : `par ${par}`}`;
  return `solved ${status === 'on-day' ? 'on the day' : 'on another day'}${score}`;
}

function Day({ date, today }: { date: string; today: string }) {
  const store = useStore();
  const result = useSelector((state) => resultOn(state, date));
  const number = <b>{Number(date.slice(-2))}</b>;
  if (date > today) return <span class="day future">{number}</span>;
  const words = `${spellDate(date)}, ${themeOn(date).name}: ${describe(result)}`;
  return (
    <a
      class={`day ${result.status}`}
      href={`#/${dailyKey(date)}`}
      aria-label={words}
      title={words}
      aria-current={date === today ? 'date' : undefined}
      // A finger may only be scrolling.
      onPointerDown={({ pointerType }) => pointerType === 'mouse' && prepareDaily(store, date)}
    >
      {number}
      {result.status !== 'unsolved' && <Icon name={isAtPar(result) ? 'star' : 'tick'} />}
      {result.moves !== undefined && (
        <small>
          {result.moves}/{result.par}
        </small>
      )}
    </a>
  );
}

/** A month of daily rooms, which starts at `opensAt` or else follows today. */
export function Calendar({ today, opensAt }: { today: string; opensAt?: string }) {
  const [chosen, choose] = useState(opensAt);
  const latest = monthOf(today);
  const month = chosen !== undefined && chosen < latest ? chosen : latest;
  const dates = datesIn(month);
  return (
    <section class="card calendar" aria-labelledby="month">
      <header>
        <Button icon="back" label="Month before" onClick={() => choose(addMonths(month, -1))} />
        <h2 id="month" aria-live="polite">
          {spellDate(dates[0], { month: 'long', year: 'numeric' })}
        </h2>
        <Button
          icon="back"
          label="Month after"
          class="after"
          idle={month === latest}
          onClick={() => choose(addMonths(month, 1))}
        />
      </header>
      <div class="days" style={{ '--first-column': weekdayOf(dates[0]) + 1 }}>
        {WEEK.map(({ id, name }, weekday) => (
          <div key={id} class="weekday" title={name} aria-hidden="true">
            <Icon sheet="things" name={THEME_SPRITES[id]} />
            {WEEKDAYS[weekday]}
          </div>
        ))}
        {dates.map((date) => (
          <Day key={date} date={date} today={today} />
        ))}
      </div>
      <ul class="legend">
        <li>
          <span class="swatch" /> Solved on the day
        </li>
        <li>
          <Icon name="star" /> At par
        </li>
        <li>Moves/par</li>
      </ul>
    </section>
  );
}
