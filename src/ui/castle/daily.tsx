import { useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty } from '../../games/castle/difficulty';
import { campMapContext } from '../../store/camp/maps';
import {
  dailyContext,
  difficultyOn,
  endlessContext,
  loadGeneratedResults,
  nextEndless,
  streak,
} from '../../store/castle/generated';
import { localDate } from '../../store/dates';
import { isSolved } from '../../store/progress';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useInterval, useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { capital, plural } from '../kit/words';
import { PlayScreen } from '../play/play';

const LOOK_MS = 500;
const SERIES = 'stairs';
const CUPBOARD = ['door-red', 'heavy', 'door-green', 'key-yellow', 'door-blue'];

/** A timer set for midnight would be late after a sleep or a change of time zone, so the date is looked at often. */
function useToday() {
  const { clock } = useStore();
  const [date, setDate] = useState(() => localDate(clock.now()));
  useInterval(() => setDate(localDate(clock.now())), LOOK_MS);
  return date;
}

function DailyPage() {
  const date = useToday();
  const isDone = useSelector((state) => isSolved(state, `daily/${date}`));
  const days = useSelector((state) => streak(state, date));
  const difficulties = Object.keys(DIFFICULTIES) as Difficulty[];
  const numbers = useSelector((state) => difficulties.map((difficulty) => nextEndless(state, difficulty, SERIES)));
  return (
    <Page title="Daily and endless rooms" class="daily">
      <section class="card">
        <Picture sheet="title" name="backdrop" cover class="banner" />
        <h2>Today’s room</h2>
        <p>
          {new Date(date).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' })}: a {difficultyOn(date)}{' '}
          one, and the same for everybody.
        </p>
        <div class="row">
          <Button primary autofocus icon={isDone ? 'tick' : 'play'} to={`daily/${date}`}>
            {isDone ? 'Solved. Play again' : 'Play'}
          </Button>
          <span class="chip">
            <Icon name="daily" /> Streak: {plural(days, 'day')}
          </span>
        </div>
      </section>
      <section class="card">
        <div class="banner cupboard">
          {CUPBOARD.map((name) => (
            <Picture key={name} sheet="things" name={name} />
          ))}
        </div>
        <h2>Endless rooms</h2>
        <p>
          The castle has more cupboards than anybody has counted. Each can be won, and each needs a trick of the
          strongman’s own.
        </p>
        <div class="row even">
          {difficulties.map((difficulty, index) => (
            <Button key={difficulty} icon="play" to={`endless/${difficulty}/${SERIES}/${numbers[index]}`}>
              {capital(difficulty)} {numbers[index]}
            </Button>
          ))}
        </div>
      </section>
    </Page>
  );
}

const BUILDING = 'Building a room…';

export function Daily({ path: [date] }: { path: string[] }) {
  const store = useStore();
  if (!date) return <Awaiting load={() => loadGeneratedResults(store)}>{() => <DailyPage />}</Awaiting>;
  return <PlayScreen find={(signal) => dailyContext(store, date, signal)} back="daily" words={BUILDING} />;
}

export function Endless({ path }: { path: string[] }) {
  const store = useStore();
  const ofCampMap = campMapContext(path);
  const find = async (signal: AbortSignal) => ({ ...(await endlessContext(store, path, signal)), ...ofCampMap });
  return <PlayScreen find={find} back={ofCampMap?.home ?? 'daily'} words={BUILDING} />;
}
