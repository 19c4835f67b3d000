// What can be pressed on the map. Each lies over its own part of the picture.
import { castleCampaign } from '../../../games/castle/campaign';
import { levelKey } from '../../../store/campaign';
import { notify } from '../../../store/notices';
import { useStore } from '../../kit/hooks';
import { Icon } from '../../kit/picture';
import { TreasurePicture } from '../treasure-picture';
import type { Box } from './layout';
import type { MapRoom, Survey } from './survey';
import { crossingsOf, nameOf, numberOf, titleOf, whyLocked } from './words';

const placed = ({ x, y, width, height }: Box) => ({ '--x': x, '--y': y, '--across': width, '--down': height });

export const addressOf = ({ id }: MapRoom) => levelKey(castleCampaign, id);

interface Props {
  readonly survey: Survey;
  onFocus(box: Box, place: HTMLElement): void;
  onChoose(id: string): void;
}

function Room({ room, survey, onFocus, onChoose }: Props & { room: MapRoom }) {
  const store = useStore();
  const { id, kind, grade, box } = room;
  const name = nameOf(room);
  const shared = {
    class: `place room ${kind} ${grade} ${room.isNext ? 'next' : ''} ${room.isHere ? 'here' : ''}`,
    style: placed(box),
    'data-room': id,
    'aria-label': name,
    'aria-description': crossingsOf(room, survey) || undefined,
    title: name,
    autofocus: room.isHere,
    onFocus: ({ currentTarget }: { currentTarget: HTMLElement }) => onFocus(box, currentTarget),
  };
  const face = (
    <>
      <span class="badges">
        {room.treasures.map(({ id, isFound }) => !isFound && <TreasurePicture key={id} id={id} />)}
        {room.hasSecretFound && <Icon name="secret" />}
        {room.hasFoodLeft && <Icon name="food" />}
        {kind === 'optional' && <Icon name="hard" />}
      </span>
      <span class="plaque">
        {grade === 'par' && <Icon name="star" />}
        {grade === 'solved' && <Icon name="tick" />}
        {numberOf(room) === id && <b>{id}</b>}
        <span>{titleOf(room)}</span>
      </span>
    </>
  );
  if (grade !== 'locked' && room.exits.length === 0)
    return (
      <a href={`#/${addressOf(room)}`} {...shared}>
        {face}
      </a>
    );
  const press = () => (grade === 'locked' ? notify(store, whyLocked(room), { isLocal: true }) : onChoose(id));
  return (
    <button type="button" aria-haspopup={grade === 'locked' ? undefined : 'dialog'} onClick={press} {...shared}>
      {face}
    </button>
  );
}

export function Places(props: Props) {
  const { survey, onFocus } = props;
  const { floors, camp, reactor } = survey.layout;
  const outing = (to: string, words: string, box: Box) => (
    <a
      class="place outing"
      href={`#/${to}`}
      style={placed(box)}
      onFocus={({ currentTarget }) => onFocus(box, currentTarget)}
    >
      <span class="plaque">{words}</span>
    </a>
  );
  return (
    <>
      {castleCampaign.chapters.map((chapter, index) => (
        <section key={chapter.number}>
          <h2 style={{ ...placed(floors[index].hall), '--margin': -camp.x }}>
            <b>{chapter.number}</b> <span>{chapter.name}</span>
          </h2>
          {survey.rooms.map((room) => room.chapter === chapter && <Room key={room.id} room={room} {...props} />)}
        </section>
      ))}
      {outing('reactor', 'Down to the reactor', reactor)}
      {outing('camp', 'Out to the camp', camp)}
    </>
  );
}
