import type { Chapter } from '../../games/campaign';
import type { Level } from '../../games/game';
import { isOpen, levelKey } from '../../store/campaign';
import { notify } from '../../store/notices';
import { isAtPar, isSolved } from '../../store/progress';
import { settingsOf } from '../../store/settings';
import type { AppState } from '../../store/store';
import { useSelector, useStore } from '../kit/hooks';
import { Icon, Picture } from '../kit/picture';
import type { MapTheme, Standing } from './map-theme';

interface Props {
  readonly theme: MapTheme;
  readonly chapter: Chapter;
  readonly id: string;
  readonly level: Level | undefined;
  readonly isCurrent: boolean;
  /** Where it stands in its band, as custom properties. */
  readonly place: Record<string, string>;
}

function standingOf(state: AppState, { theme: { campaign }, chapter, id, level }: Props): Standing {
  const key = levelKey(campaign, id);
  if (isSolved(state, key)) return level && isAtPar(state, key, level) ? 'par' : 'solved';
  if (isOpen(state, campaign, id)) return 'open';
  return id === chapter.hidden ? 'hidden' : 'locked';
}

const SPOKEN = { par: 'solved at par', solved: 'solved', open: 'open', locked: 'locked', hidden: 'still hidden' };

/** A level on a map: how it stands, and the way in. */
export function Token(props: Props) {
  const { theme, chapter, id, level, isCurrent, place } = props;
  const { campaign } = theme;
  const key = levelKey(campaign, id);
  const store = useStore();
  const { outfit } = useSelector(settingsOf);
  const standing = useSelector((state) => standingOf(state, props));
  const isShut = standing === 'locked' || standing === 'hidden';
  const title = isShut ? undefined : level?.details.title;
  const isOptional = chapter.optional?.includes(id);
  const isFoodLeft = useSelector(
    (state) => level !== undefined && isSolved(state, key) && theme.hasFoodLeft?.(state, key, level),
  );
  const label = [
    id === chapter.hidden ? 'Hidden room' : id,
    title,
    isOptional && 'optional and hard',
    SPOKEN[standing],
    isFoodLeft && 'food left',
  ]
    .filter(Boolean)
    .join(', ');
  const face = (
    <>
      <Picture sheet="map" name={theme.tokenPicture(standing)} />
      <b>{id === chapter.hidden ? '?' : id.split('-')[1]}</b>
      {isOptional && !isFoodLeft && <Icon name="hard" />}
      {isFoodLeft && <Icon name="food" />}
      {isCurrent && theme.showsHero && <Picture sheet={`hero-${outfit}`} name="flex1-down" class="here" />}
      <span>{title ?? (isOptional && 'Optional')}</span>
    </>
  );
  const why =
    standing === 'hidden'
      ? (theme.hiddenClue ?? '')
      : isOptional
        ? 'Finish this floor to open its hardest rooms.'
        : 'Solve an earlier one to open this.';
  const shared = {
    class: `token ${standing} ${isOptional ? 'optional' : ''} ${isCurrent ? 'current' : ''}`,
    'aria-label': label,
    title: label,
    style: place,
  };
  return isShut ? (
    <button type="button" {...shared} onClick={() => notify(store, why, { isLocal: true })}>
      {face}
    </button>
  ) : (
    <a href={`#/${key}`} {...shared} autofocus={isCurrent}>
      {face}
    </a>
  );
}
