import { DIFFICULTIES, type Difficulty } from '../../solver/difficulty';
import { difficultyOn, nextEndless, streak, today } from '../../store/generated';
import { isSolved } from '../../store/progress';
import { Button } from '../kit/button';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { capital, plural } from '../kit/words';

const SERIES = 'stairs';
const CUPBOARD = ['door-red', 'heavy', 'door-green', 'key-yellow', 'door-blue'];

export function Daily() {
  const date = today();
  const isDone = isSolved(`daily/${date}`);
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
            <Icon name="daily" /> Streak: {plural(streak(), 'day')}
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
          {(Object.keys(DIFFICULTIES) as Difficulty[]).map((difficulty) => {
            const number = nextEndless(difficulty, SERIES);
            return (
              <Button key={difficulty} icon="play" to={`endless/${difficulty}/${SERIES}/${number}`}>
                {capital(difficulty)} {number}
              </Button>
            );
          })}
        </div>
      </section>
    </Page>
  );
}
