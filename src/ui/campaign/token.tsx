import type { Level } from '../../games/game';
import type { Point } from '../../sim/grid';
import { levelKey } from '../../store/campaign';
import { notify } from '../../store/notices';
import { useSelector, useStore } from '../kit/hooks';
import { Picture } from '../kit/picture';
import { GRADES, gradeOf, WHY_LOCKED } from './grade';
import type { MapTheme } from './map-theme';

interface Props {
  readonly theme: MapTheme;
  readonly id: string;
  readonly level: Level | undefined;
  readonly isCurrent: boolean;
  /** Where it stands, in hundredths of its band. */
  readonly place: Point;
}

/** A level on a map: how it stands, and the way in. */
export function Token({ theme, id, level, isCurrent, place: [x, y] }: Props) {
  const { campaign } = theme;
  const store = useStore();
  const grade = useSelector((state) => gradeOf(state, campaign, id, level));
  const title = grade === 'locked' ? undefined : level?.details.title;
  const label = [id, title, GRADES[grade]].filter(Boolean).join(', ');
  const face = (
    <>
      <Picture sheet="map" name={theme.tokenPicture(grade)} />
      <b>{id.split('-')[1]}</b>
      <span>{title}</span>
    </>
  );
  const shared = {
    class: `token ${grade} ${isCurrent ? 'current' : ''}`,
    'aria-label': label,
    title: label,
    style: { left: `${x}%`, top: `${y}%` },
  };
  return grade === 'locked' ? (
    <button type="button" {...shared} onClick={() => notify(store, WHY_LOCKED, { isLocal: true })}>
      {face}
    </button>
  ) : (
    <a href={`#/${levelKey(campaign, id)}`} {...shared} autofocus={isCurrent}>
      {face}
    </a>
  );
}
