import type { CampChore, CampFlag } from '../../formats/camp-content';
import { isPlanned, obstacle, shortfall } from '../../sim/camp/queue';
import type { Camp } from '../../sim/camp/state';
import { chores, nextMilestone, nextProject, prizeOf, sourceOf } from '../../store/camp/goals';
import { Button } from '../kit/button';
import { Icon } from '../kit/picture';
import { duration } from '../kit/words';
import { Prize } from './amounts';
import { useKeptFocus } from './kept-focus';
import type { OrderProps } from './orders';
import { shortWords } from './words';

/** A reward within reach, with one press for the next step towards it: the project, or else what it is short of. */
function Project({ camp, outlook: { after }, orders, project }: OrderProps & { project: CampChore }) {
  const short = shortfall(after, project);
  const [lacking] = Object.keys(short);
  const step = lacking ? sourceOf(camp, lacking) : project;
  const isComing = !lacking && obstacle(camp, project) !== undefined;
  const words = lacking
    ? `${shortWords(short)}${step ? `. First: ${step.name}` : ''}`
    : isComing
      ? `${shortWords(shortfall(camp, project))}, until the queue has made it`
      : `${project.name}, ${duration(project.seconds)}`;
  return (
    <div class="goal">
      <p>
        <Prize flag={prizeOf(camp, project) as CampFlag} />
        <small>{words}</small>
      </p>
      {step && !isComing && (
        <Button key={step.id} label={`Add ${step.name}`} primary={!lacking} onClick={() => orders.choose(step.id)}>
          Add
        </Button>
      )}
    </div>
  );
}

function Underway({ camp }: { camp: Camp }) {
  const [prize] = chores.flatMap((chore) => (isPlanned(camp, chore.id) && prizeOf(camp, chore)) || []);
  return (
    <div class="goal">
      <p>
        {prize ? <Prize flag={prize} /> : <b>Every open project is done</b>}
        {prize && <small>Already planned</small>}
      </p>
    </div>
  );
}

export function Next(props: OrderProps) {
  const { camp } = props;
  const project = nextProject(camp);
  const milestone = nextMilestone(camp);
  return (
    <section class="card next" aria-labelledby="next-heading" ref={useKeptFocus()} tabIndex={-1}>
      <header>
        <h2 id="next-heading">What is next</h2>
      </header>
      {project ? <Project {...props} project={project} /> : <Underway camp={camp} />}
      {milestone && (
        <p class="milestone">
          <Icon name="lock" />
          <span>
            <b>{milestone.flag.name}</b> to unlock {milestone.prize.name}
          </span>
        </p>
      )}
    </section>
  );
}
