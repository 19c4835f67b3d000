// What can be pressed on the map. Each lies over its own part of the picture.
import { type Chapter, isWing } from '../../../games/campaign';
import { notify } from '../../../store/notices';
import { go } from '../../../store/route';
import { useStore } from '../../kit/hooks';
import { Icon, Picture } from '../../kit/picture';
import { WANTS_POWER } from '../onward';
import { TreasurePicture } from '../treasure-picture';
import { type Box, padded, rightOf } from './layout';
import { pathOf } from './paint-routes';
import { crossingsOf, type MapRoom, type Survey } from './survey';
import { describeCrossings, nameOf, titleOf, whyLocked } from './words';

const placed = ({ x, y, width, height }: Box) => ({ '--x': x, '--y': y, '--across': width, '--down': height });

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
    class: `place room ${kind} ${room.number ? '' : 'unnumbered'} ${grade} ${room.isSetPiece ? 'great' : ''} ${room.isNext ? 'next' : ''} ${room.isHere ? 'here' : ''}`,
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
        {room.number && <b>{room.number}</b>}
        <span>{titleOf(room)}</span>
        <span class="badges">
          {room.hasSecretFound && <Icon name="secret" />}
          {room.hasFullHaul !== undefined && (
            <Picture sheet="icons" name="food" class={`icon ${room.hasFullHaul ? '' : 'unearned'}`} />
          )}
          {room.isSetPiece && <Icon name="map" />}
          {kind === 'optional' && <Icon name="hard" />}
        </span>
      </span>
    </>
  );
  // Unlike its bare address, this plays any scene that comes before the room.
  function enter(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    go(store, room.address, { isOnward: true });
  }
  if (grade !== 'locked' && room.exits.length === 0)
    return (
      <a href={`#/${room.address}`} onClick={enter} {...shared}>
        {face}
      </a>
    );
  const press = () => (grade === 'locked' ? notify(store, whyLocked(room, survey), { isLocal: true }) : onChoose(id));
  return (
    <button type="button" aria-haspopup={grade === 'locked' ? undefined : 'dialog'} onClick={press} {...shared}>
      {face}
    </button>
  );
}

/** A floor or a wing, with its name and its rooms. */
function Section({ chapter, camp, ...props }: Props & { chapter: Chapter; camp: Box }) {
  const store = useStore();
  const { survey, onFocus } = props;
  const { number, name, wingOf } = chapter;
  const { floors } = survey.layout;
  const floor = floors[(wingOf ?? number) - 1];
  const { hall } = (isWing(chapter) && floor.wing) || floor;
  const isShut = isWing(chapter) && !survey.isPowered;
  return (
    <section class={isWing(chapter) ? 'wing' : undefined}>
      <h2
        style={{ ...placed(hall), '--margin': isWing(chapter) ? rightOf(camp) : -camp.x }}
        class={isShut ? 'shut' : undefined}
      >
        <b>{number}</b> <span>{name}</span>
      </h2>
      {isShut && (
        <button
          type="button"
          class="place shutters"
          style={placed(hall)}
          aria-label={`${name}, shut until the power is on`}
          onFocus={({ currentTarget }) => onFocus(padded(hall, (hall.height - hall.width) / 2, 0), currentTarget)}
          onClick={() => notify(store, WANTS_POWER, { isLocal: true })}
        >
          <span class="plaque">Shut until the power is on</span>
        </button>
      )}
      {survey.rooms.map((room) => room.chapter === chapter && <Room key={room.id} room={room} {...props} />)}
    </section>
  );
}

export function Places(props: Props) {
  const { survey, onFocus } = props;
  const { camp, reactor } = survey.layout;
  if (!camp || !reactor) return survey.rooms.map((room) => <Room key={room.id} room={room} {...props} />);
  const isWaiting = survey.isDescentFinished && !survey.isPowered;
  const outing = (to: string, words: string, box: Box, isNext = false) => (
    <a
      class={`place outing to-${to} ${isNext ? 'next' : ''}`}
      href={`#/${to}`}
      style={placed(box)}
      onFocus={({ currentTarget }) => onFocus(box, currentTarget)}
    >
      <span class="plaque">{words}</span>
    </a>
  );
  return (
    <>
      {survey.castle.chapters.map((chapter) => (
        <Section key={chapter.number} chapter={chapter} camp={camp} {...props} />
      ))}
      {outing(
        'reactor',
        isWaiting ? 'Next: the reactor’s first two groups' : 'Down to the reactor',
        reactor,
        isWaiting,
      )}
      {outing('camp', 'Out to the camp', camp)}
    </>
  );
}
