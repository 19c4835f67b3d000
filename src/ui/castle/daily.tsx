import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty, FLOORS, themeOn } from '../../games/castle/generator/week';
import { campMapContext } from '../../store/camp/maps';
import { dailyKey, loadCalendar, streak } from '../../store/castle/calendar';
import {
  dailyContext,
  endlessContext,
  loadGeneratedResults,
  nextEndless,
  prepareDaily,
} from '../../store/castle/generated';
import { isDate, isMonth, localDate } from '../../store/dates';
import { isSolved } from '../../store/progress';
import type { Store } from '../../store/store';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useInterval, useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { capital, plural } from '../kit/words';
import { PlayScreen } from '../play/play';
import { Calendar, spellDate, THEME_SPRITES } from './calendar';
import { fetchSheet } from './warm-up';
import './daily.css';

const LOOK_MS = 500;
const SERIES = 'stairs';

/** A timer set for midnight would be late after a sleep or a change of time zone, so the date is looked at often. */
function useToday() {
  const { clock } = useStore();
  const [date, setDate] = useState(() => localDate(clock.now()));
  useInterval(() => setDate(localDate(clock.now())), LOOK_MS);
  return date;
}

/** Sets the solver to making a day's room, and meanwhile fetches what it will be drawn with. */
function prepare(store: Store, date: string) {
  prepareDaily(store, date);
  const { id } = themeOn(date);
  for (const floor of FLOORS[id]) for (const sheet of [`floor-${floor}`, `surround-floor-${floor}`]) fetchSheet(sheet);
  // Only these have the robot or the tower.
  if (id !== 'robot' && id !== 'weights') return;
  for (const sheet of ['climb', ...FLOORS[id].map((floor) => `climb-${floor}`)]) fetchSheet(sheet);
  import('../../presenter/castle/climb').catch(() => {});
}

function Today({ date }: { date: string }) {
  const isDone = useSelector((state) => isSolved(state, dailyKey(date)));
  const days = useSelector((state) => streak(state, date));
  const { id, name, about, difficulty } = themeOn(date);
  return (
    <section class="card">
      <Picture sheet="title" name="backdrop" cover class="banner" />
      <div class="theme">
        <Icon sheet="things" name={THEME_SPRITES[id]} />
        <div>
          <h2>Today: {name}</h2>
          <p>{spellDate(date)}</p>
        </div>
      </div>
      <p>
        A {difficulty} room of {about}, and the same for everybody.
      </p>
      <div class="row">
        <Button primary autofocus icon={isDone ? 'tick' : 'play'} to={dailyKey(date)}>
          {isDone ? 'Solved. Play again' : 'Play'}
        </Button>
        <span class="chip">
          <Icon name="daily" /> Streak: {plural(days, 'day')}
        </span>
      </div>
    </section>
  );
}

function EndlessSeries() {
  const difficulties = Object.keys(DIFFICULTIES) as Difficulty[];
  const numbers = useSelector((state) => difficulties.map((difficulty) => nextEndless(state, difficulty, SERIES)));
  return (
    <section class="card">
      <h2>Endless rooms</h2>
      <p>The castle has more cupboards than anybody has counted, and each can be won.</p>
      <div class="row even">
        {difficulties.map((difficulty, index) => (
          <Button key={difficulty} icon="play" to={`endless/${difficulty}/${SERIES}/${numbers[index]}`}>
            {capital(difficulty)} {numbers[index]}
          </Button>
        ))}
      </div>
    </section>
  );
}

function DailyPage({ month }: { month?: string }) {
  const today = useToday();
  const store = useStore();
  useEffect(() => prepare(store, today), [store, today]);
  return (
    <Page title="Daily and endless rooms" class="daily">
      <Today date={today} />
      <Calendar today={today} opensAt={month} />
      <EndlessSeries />
    </Page>
  );
}

const BUILDING = 'Building a room…';

export function Daily({ path: [date] }: { path: string[] }) {
  const store = useStore();
  useLayoutEffect(() => {
    if (date && isDate(date)) prepare(store, date);
  }, [store, date]);
  const load = () => Promise.all([loadGeneratedResults(store), loadCalendar(store)]);
  if (!date || isMonth(date)) return <Awaiting load={load}>{() => <DailyPage month={date} />}</Awaiting>;
  return <PlayScreen find={(signal) => dailyContext(store, date, signal)} back="daily" words={BUILDING} />;
}

export function Endless({ path }: { path: string[] }) {
  const store = useStore();
  const ofCampMap = campMapContext(path);
  const find = async (signal: AbortSignal) => ({ ...(await endlessContext(store, path, signal)), ...ofCampMap });
  return <PlayScreen find={find} back={ofCampMap?.home ?? 'daily'} words={BUILDING} />;
}
