import type { GameName, Level } from '../../formats/game';
import { type Chapter, isOpen, keyOf } from '../../store/campaign';
import { tip } from '../../store/notices';
import { isAtPar, isSolved } from '../../store/progress';
import { read } from '../../store/save';
import { startAfresh } from '../../store/session';
import { settings } from '../../store/settings';
import { Icon, Picture } from '../kit/picture';

interface Props {
  readonly game: GameName;
  readonly chapter: Chapter;
  readonly id: string;
  readonly level: Level | undefined;
  readonly isCurrent: boolean;
  /** Where it stands in its band, as custom properties. */
  readonly place: Record<string, string>;
}

function standingOf({ game, chapter, id, level }: Props) {
  const key = keyOf(game, id);
  if (isSolved(key)) return level && isAtPar(key, level) ? 'par' : 'solved';
  if (isOpen(game, chapter, id)) return 'open';
  return id === chapter.hidden ? 'hidden' : 'locked';
}

const SPOKEN = { par: 'solved at par', solved: 'solved', open: 'open', locked: 'locked', hidden: 'still hidden' };

/** A level on a map: how it stands, and the way in. */
export function Token(props: Props) {
  const { game, chapter, id, level, isCurrent, place } = props;
  const key = keyOf(game, id);
  const standing = standingOf(props);
  const isShut = standing === 'locked' || standing === 'hidden';
  const title = isShut ? undefined : level?.details.title;
  const isOptional = chapter.optional?.includes(id);
  const hasFoodLeft = standing !== 'open' && !isShut && level?.details.haul !== undefined && !read('result', key)?.haul;
  const label = [
    id === chapter.hidden ? 'Hidden room' : id,
    title,
    isOptional && 'optional and hard',
    SPOKEN[standing],
    hasFoodLeft && 'food left',
  ]
    .filter(Boolean)
    .join(', ');
  const isHatch = game === 'reactor' && (standing === 'open' || standing === 'locked');
  const face = (
    <>
      <Picture sheet="map" name={`${isHatch ? 'hatch' : 'room'}-${standing}`} />
      <b>{id === chapter.hidden ? '?' : id.split('-')[1]}</b>
      {isOptional && !hasFoodLeft && <Icon name="hard" />}
      {hasFoodLeft && <Icon name="food" />}
      {isCurrent && game === 'castle' && <Picture sheet={`hero-${settings().outfit}`} name="flex1-down" class="here" />}
      <span>{title ?? (isOptional && 'Optional')}</span>
    </>
  );
  const why =
    standing === 'hidden'
      ? 'A duck on this floor knows the way in.'
      : isOptional
        ? 'Finish this floor to open its hardest rooms.'
        : 'Solve an earlier one to open this.';
  // The map always leads to a room's own entrance, where an attempt counts.
  const enter = () => read('attempt', key)?.spawn !== undefined && startAfresh(key);
  const shared = {
    class: `token ${standing} ${isOptional ? 'optional' : ''} ${isCurrent ? 'current' : ''}`,
    'aria-label': label,
    title: label,
    style: place,
  };
  return isShut ? (
    <button type="button" {...shared} onClick={() => tip(why)}>
      {face}
    </button>
  ) : (
    <a href={`#/${key}`} {...shared} autofocus={isCurrent} onClick={enter}>
      {face}
    </a>
  );
}
