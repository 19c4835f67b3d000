import { isWing } from '../../../games/campaign';
import { GRADES, WHY_LOCKED } from '../../campaign/grade';
import { capital, spoken } from '../../kit/words';
import { WANTS_DESCENT } from '../onward';
import { treasureTitle } from '../words';
import { crossingsOf, type MapRoom, type Survey } from './survey';

export const numberOf = ({ number, kind }: MapRoom) => number ?? (kind === 'hidden' ? 'Hidden room' : 'Chamber');

export const titleOf = ({ grade, level }: MapRoom) => (grade === 'locked' ? undefined : level.details.title);

/** As another room or a list refers to it. */
export const shortNameOf = (room: MapRoom) =>
  (Number(room.number) ? `room ${room.number}` : room.number) ?? titleOf(room) ?? numberOf(room);

/** All that a room's picture and badges tell. */
export const nameOf = (room: MapRoom) =>
  [
    numberOf(room),
    titleOf(room),
    room.kind === 'optional' && 'optional and hard',
    room.isSetPiece && 'a great room',
    room.kind !== 'chamber' && GRADES[room.grade],
    !room.isSeen && room.grade === 'open' && 'not yet seen',
    room.hasFullHaul !== undefined && (room.hasFullHaul ? 'full haul' : 'food left'),
    room.hasSecretFound && 'secret found',
    ...room.treasures.map((each) => `${treasureTitle(each)} ${each.isFound ? 'found' : 'still there'}`),
    room.isHere && 'you are here',
  ]
    .filter(Boolean)
    .join(', ');

export function describeCrossings(room: MapRoom, survey: Survey): string {
  const { id } = room;
  const named = (other: string) => survey.rooms.filter((each) => each.id === other).map(shortNameOf);
  return crossingsOf(room, survey)
    .map(
      ({ kind, from, to }) =>
        `${capital(spoken(kind))} ${from.room === id ? `to ${named(to.room)}` : `from ${named(from.room)}`}.`,
    )
    .join(' ');
}

export function whyLocked({ kind, chapter }: MapRoom, { isDescentFinished }: Survey) {
  if (isWing(chapter) && !isDescentFinished) return WANTS_DESCENT;
  return kind === 'optional' ? 'Finish this floor to open its hardest rooms.' : WHY_LOCKED;
}
