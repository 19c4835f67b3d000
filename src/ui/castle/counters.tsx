import type { Counters as Counts } from '../../sim/castle/food';
import { Icon } from '../kit/picture';

export function Counters({ counts }: { counts: Counts }) {
  return Object.entries(counts).map(([food, count]) => (
    <span class="chip" key={food}>
      <Icon sheet="things" name={food} label={food} />
      {count}
    </span>
  ));
}
