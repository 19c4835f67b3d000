import { InputError } from '../../formats/input-error';
import { tryEntry } from '../../games/collection';
import { addressOf, type Shelved } from '../../store/classic/levels';
import { Icon } from '../kit/picture';
import { Thumbnail } from '../thumbnail';
import { classicUi } from './ui';

interface Props {
  readonly shelved: Shelved;
  readonly number: number;
  readonly isSolved: boolean;
  readonly autofocus?: boolean;
}

/** A link to one level of a collection. */
export function Tile({ shelved: { id, collection }, number, isSolved, autofocus }: Props) {
  const entry = collection.entries[number - 1];
  const level = tryEntry(collection, entry);
  return (
    <a class={`card tile ${isSolved ? 'solved' : ''}`} href={`#/${addressOf(id, number)}`} autofocus={autofocus}>
      {level instanceof InputError ? (
        <Icon name="warning" label="Cannot be played" />
      ) : (
        <Thumbnail level={level} ui={classicUi} />
      )}
      <b>
        {isSolved && <Icon name="tick" label="Solved" />} {number}
      </b>
      <small>
        {[Number(entry.title) !== number && entry.title, entry.author !== collection.author && entry.author]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </a>
  );
}
