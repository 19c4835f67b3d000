// What can be pressed on the map. Each lies over its own part of the picture.
import { castleCampaign } from '../../../games/castle/campaign';
import { levelKey } from '../../../store/campaign';
import { notify } from '../../../store/notices';
import { useStore } from '../../kit/hooks';
import { Icon } from '../../kit/picture';
import { TreasurePicture } from '../treasure-picture';
import type { Box } from './layout';
import { pathOf } from './paint-routes';
import { crossingsOf, type MapRoom, type Survey } from './survey';
import { describeCrossings, nameOf, numberOf, titleOf, whyLocked } from './words';

const placed = ({ x, y, width, height }: Box) => ({ '--x': x, '--y': y, '--across': width, '--down': height });

export const addressOf = ({ id }: MapRoom) => levelKey(castleCampaign, id);

interface Props {
  readonly survey: Survey;
  onFocus(box: Box, place: HTMLElement): void;
  onChoose(id: string): void;
}

/** Picks a room's own ramps, holes and ropes out from the rest, while it is pointed at or has the focus. */
function Traces({ room, survey }: { room: MapRoom; survey: Survey }) {
  const { x, y, width, height } = room.box;
  const routes = crossingsOf(room, survey).filter(({ points }) => points.length > 2);
  if (routes.length === 0) return null;
  return (
    <svg class="traces" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      {routes.map((route) => (
        <g key={pathOf(route)}>
          <path d={pathOf(route)} />
          {[route.points[0], route.points[route.points.length - 1]].map(([across, down]) => (
            <circle key={`${across} ${down}`} cx={across} cy={down} r={0.7} />
          ))}
        </g>
      ))}
    </svg>
  );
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
    'aria-description': describeCrossings(room, survey) || undefined,
    title: name,
    autofocus: room.isHere,
    onFocus: ({ currentTarget }: { currentTarget: HTMLElement }) => onFocus(box, currentTarget),
  };
  const face = (
    <>
      <Traces room={room} survey={survey} />
      {room.treasures.map(
        ({ id, isFound, at: [x, y] }) =>
          !isFound && (
            <span key={id} class="pin" style={{ '--x': x + 0.5, '--y': y }}>
              <TreasurePicture id={id} />
            </span>
          ),
      )}
      <span class="plaque">
        {grade === 'par' && <Icon name="star" />}
        {grade === 'solved' && <Icon name="tick" />}
        {numberOf(room) === id && <b>{id}</b>}
        <span>{titleOf(room)}</span>
        <span class="badges">
          {room.hasSecretFound && <Icon name="secret" />}
          {room.hasFoodLeft && <Icon name="food" />}
          {kind === 'optional' && <Icon name="hard" />}
        </span>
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
      class={`place outing to-${to}`}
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
