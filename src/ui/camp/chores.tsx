import type { CampChore } from '../../formats/camp-content';
import type { Forecast } from '../../sim/camp/forecast';
import { isPlanned, obstacle, refusal, shortfall } from '../../sim/camp/queue';
import type { Camp } from '../../sim/camp/state';
import { chores, isOpen, missingFlags, prizeOf } from '../../store/camp/goals';
import { capital, duration } from '../kit/words';
import { Amount, Prize } from './amounts';
import type { OrderProps } from './orders';
import { refusalWords, shortWords } from './words';

/** What a press would come to, if not simply the chore. */
function caveatOf(camp: Camp, { after }: Forecast, chore: CampChore): string | undefined {
  if (chore.once && isPlanned(camp, chore.id)) return undefined;
  const reason = refusal(camp, chore);
  if (reason) return capital(refusalWords(camp, chore.id, reason));
  return obstacle(after, chore) && `Would be ${shortWords(shortfall(after, chore))} by its turn`;
}

function Chore({ camp, outlook, orders, chore }: OrderProps & { chore: CampChore }) {
  const { id, name, seconds, costs, yields } = chore;
  const prize = prizeOf(camp, chore);
  const caveat = caveatOf(camp, outlook, chore);
  const planned = [camp.active?.chore, ...camp.queue].filter((other) => other === id).length;
  return (
    <button
      type="button"
      class={`card chore ${isOpen(camp, chore) ? '' : 'locked'}`}
      aria-disabled={refusal(camp, chore) !== undefined}
      onClick={() => orders.choose(id)}
    >
      <b>{name}</b>
      <small>{duration(seconds)}</small>
      <span class="terms">
        {Object.entries(costs).map(([resource, count]) => (
          <Amount key={resource} {...{ resource }} count={-count} isChange isShort={camp.resources[resource] < count} />
        ))}
        {Object.entries(yields).map(([resource, count]) => (
          <Amount key={`+${resource}`} {...{ resource, count }} isChange />
        ))}
        {prize && <Prize flag={prize} />}
      </span>
      <small class={`caveat ${caveat ? 'fault' : ''}`}>{caveat ?? (planned > 0 && `${planned} planned`)}</small>
    </button>
  );
}

export function Chores(props: OrderProps) {
  const { camp } = props;
  // What waits on another reward and on something else too is not shown yet, to keep the list short.
  const shown = chores.filter((chore) => {
    const missing = missingFlags(camp, chore);
    return !camp.done.includes(chore.id) && !(missing.length > 1 && missing.some(({ reward }) => reward));
  });
  const groups = {
    'Everyday chores': shown.filter((chore) => isOpen(camp, chore) && !chore.once),
    Projects: shown.filter((chore) => isOpen(camp, chore) && chore.once),
    'Still to come': shown.filter((chore) => !isOpen(camp, chore)),
  };
  return Object.entries(groups).map(
    ([title, group]) =>
      group.length > 0 && (
        <section key={title}>
          <h2>{title}</h2>
          <div class="chores">
            {group.map((chore) => (
              <Chore key={chore.id} {...props} chore={chore} />
            ))}
          </div>
        </section>
      ),
  );
}
