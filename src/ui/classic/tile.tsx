import { useMemo } from 'preact/hooks';
import { InputError } from '../../formats/input-error';
import { tryEntry } from '../../games/collection';
import { addressOf, type Shelved } from '../../store/classic/levels';
import { resultsOf } from '../../store/results';
import { read } from '../../store/save/records';
import { useSelector, useStore } from '../kit/hooks';
import { Icon } from '../kit/picture';
import { Thumbnail } from '../thumbnail';
import { classicUi } from './ui';

interface Props {
  readonly shelved: Shelved;
  readonly number: number;
  readonly autofocus?: boolean;
}

/** A link to one level of a collection, with the player's fewest moves and fewest pushes. */
export function Tile({ shelved: { id, collection, keys }, number, autofocus }: Props) {
  const store = useStore();
  const [entry, key = ''] = [collection.entries[number - 1], keys[number - 1]];
  const level = useMemo(() => tryEntry(collection, entry), [collection, entry]);
  const record = useSelector((state) => read(state, 'result', key));
  const results = useMemo(
    () => (!record || level instanceof InputError ? [] : resultsOf(store.getState(), key, level)),
    [record, level],
  );
  const picture = useMemo(
    () =>
      level instanceof InputError ? (
        <Icon name="warning" label="Cannot be played" />
      ) : (
        <Thumbnail level={level} ui={classicUi} />
      ),
    [level],
  );
  return (
    <a class={`card tile ${record?.solved ? 'solved' : ''}`} href={`#/${addressOf(id, number)}`} autofocus={autofocus}>
      {picture}
      <b>
        {record?.solved && <Icon name="tick" label="Solved" />} {number}
      </b>
      <small>
        {[Number(entry.title) !== number && entry.title, entry.author !== collection.author && entry.author]
          .filter(Boolean)
          .join(' · ')}
      </small>
      {results.length > 0 && (
        <small class="bests" title="Your fewest moves, and your fewest pushes">
          <span>
            <Icon name="moves" label="fewest moves" /> {results[0].cost}
          </span>{' '}
          <span>
            <Icon name="classic" label="fewest pushes" /> {results.at(-1)?.second}
          </span>
        </small>
      )}
    </a>
  );
}
