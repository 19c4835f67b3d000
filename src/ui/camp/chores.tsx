import type { CampChore } from '../../formats/camp-content';
import { playSound } from '../../presenter/sound';
import type { Amounts } from '../../sim/camp/content';
import { enqueue, isPlanned, obstacle } from '../../sim/camp/queue';
import type { Camp } from '../../sim/camp/state';
import { content, orderCamp } from '../../store/camp/camp';
import { useStore } from '../kit/hooks';
import { Icon } from '../kit/picture';
import { duration } from '../kit/words';
import { resourceName } from './words';

/** Chores that are further off than this many flags are not shown yet, to keep the list short. */
const MOST_FLAGS_AWAY = 1;
/** Locked chores beyond this many are folded away. */
const LOCKED_IN_SIGHT = 4;

export function Amount({
  resource,
  count,
  sign = '',
  short,
}: {
  resource: string;
  count: number;
  sign?: string;
  short?: boolean;
}) {
  return (
    <span class={`amount ${short ? 'short' : ''}`} title={resourceName(resource)}>
      <Icon sheet="camp-icons" name={resource} />
      {sign}
      {Math.floor(count).toLocaleString('en')} <span class="unit">{resourceName(resource, Math.floor(count))}</span>
    </span>
  );
}

const missingFlags = (camp: Camp, { unlock }: CampChore) => unlock.flags.filter((flag) => !camp.flags.includes(flag));

function needsOf(camp: Camp, chore: CampChore): string[] {
  const resources = Object.entries(chore.unlock.resources).filter(([id, count]) => camp.resources[id] < count);
  return [
    ...missingFlags(camp, chore).map((flag) => content.flags.get(flag)?.name ?? flag),
    ...resources.map(([id, count]) => `${count} ${resourceName(id, count)}`),
  ];
}

function Chore({ camp, chore }: { camp: Camp; chore: CampChore }) {
  const { id, name, seconds, costs, yields, once, sets } = chore;
  const store = useStore();
  const needs = needsOf(camp, chore);
  const prize = sets.filter((flag) => !camp.flags.includes(flag)).map((flag) => content.flags.get(flag))[0];
  const amounts = (some: Amounts, sign: string) =>
    Object.entries(some).map(([resource, count]) => (
      <Amount
        key={sign + resource}
        {...{ resource, count, sign }}
        short={sign === '−' && camp.resources[resource] < count}
      />
    ));
  const queue = () => orderCamp(store, (now) => playSound(enqueue(content, now, id) ? 'bump' : 'click'));
  return (
    <button
      type="button"
      class={`card chore ${needs.length > 0 ? 'locked' : ''}`}
      aria-disabled={obstacle(camp, chore) !== undefined || (once && isPlanned(camp, id))}
      onClick={queue}
    >
      <b>{name}</b>
      <small>{duration(seconds)}</small>
      <span class="terms">
        {amounts(costs, '−')}
        {amounts(yields, '+')}
        {prize?.reward && (
          <span class="amount prize">
            <Icon
              sheet="camp-icons"
              name={{ building: prize.id, outfit: 'cloth', page: 'page', map: 'map' }[prize.reward]}
            />
            {prize.reward === 'page' ? 'A page of the story' : prize.name}
          </span>
        )}
      </span>
      {needs.length > 0 && (
        <span class="terms">
          <Icon name="lock" /> Needs: {needs.join(' · ')}
        </span>
      )}
    </button>
  );
}

export function Chores({ camp }: { camp: Camp }) {
  const shown = [...content.chores.values()].filter((chore) => {
    const missing = missingFlags(camp, chore);
    const isFarOff = missing.some((flag) => content.flags.get(flag)?.reward) && missing.length > MOST_FLAGS_AWAY;
    return !camp.done.includes(chore.id) && !isFarOff;
  });
  const isUnlocked = (chore: CampChore) => missingFlags(camp, chore).length === 0;
  const locked = shown.filter((chore) => !isUnlocked(chore));
  const groups = {
    Chores: shown.filter((chore) => isUnlocked(chore) && !chore.once),
    Projects: shown.filter((chore) => isUnlocked(chore) && chore.once),
    'Still to come': locked.slice(0, LOCKED_IN_SIGHT),
  };
  const folded = locked.slice(LOCKED_IN_SIGHT);
  const list = (chores: CampChore[]) => (
    <div class="chores">
      {chores.map((chore) => (
        <Chore key={chore.id} camp={camp} chore={chore} />
      ))}
    </div>
  );
  return (
    <>
      {Object.entries(groups).map(
        ([title, chores]) =>
          chores.length > 0 && (
            <section key={title}>
              <h2>{title}</h2>
              {list(chores)}
            </section>
          ),
      )}
      {folded.length > 0 && (
        <details class="folded">
          <summary>{folded.length} more to come</summary>
          {list(folded)}
        </details>
      )}
    </>
  );
}
