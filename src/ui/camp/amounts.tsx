import type { CampFlag } from '../../formats/camp-content';
import type { Camp } from '../../sim/camp/state';
import { content } from '../../store/camp/content';
import { Icon } from '../kit/picture';
import { resourceName } from './words';

interface Props {
  readonly resource: string;
  readonly count: number;
  /** Whether it is a gain or a loss, and not a stock. */
  readonly isChange?: boolean;
  readonly isShort?: boolean;
}

export function Amount({ resource, count, isChange, isShort }: Props) {
  const size = Math.floor(Math.abs(count));
  return (
    <span class={`amount ${isShort ? 'short' : ''}`} title={resourceName(resource)}>
      <Icon sheet="camp-icons" name={resource} />
      {isChange && (count < 0 ? '−' : '+')}
      {size.toLocaleString('en')} <span class="unit">{resourceName(resource, size)}</span>
    </span>
  );
}

export function Prize({ flag: { id, name, reward } }: { flag: CampFlag }) {
  return (
    <span class="amount prize">
      <Icon sheet="camp-icons" name={reward === 'outfit' ? 'cloth' : reward === 'map' ? 'map' : id} />
      {name}
    </span>
  );
}

/** The first two are always shown, and the rest while there is any. */
export function Resources({ camp }: { camp: Camp }) {
  const held = content.resources.filter(({ id }, index) => index < 2 || camp.resources[id] > 0);
  return (
    <ul class="resources" aria-label="Resources">
      {held.map(({ id }) => (
        <li class="chip" key={id} data-resource={id}>
          <Amount resource={id} count={camp.resources[id]} />
        </li>
      ))}
    </ul>
  );
}
