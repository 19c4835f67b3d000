import type { Difficulty } from '../../games/castle/generator/week';
import { nextEndless } from '../castle/generated';
import type { AppState } from '../store';
import { content } from './content';

/** A map's rooms are an endless series named after its flag, such as `map-gentle`. This is the first not yet solved. */
export function campMapAddress(state: AppState, flag: string): string {
  const difficulty = flag.replace('map-', '') as Difficulty;
  return `endless/${difficulty}/${flag}/${nextEndless(state, difficulty, flag)}`;
}

/** How an endless room is named and left, if it is on one of the camp's maps. */
export function campMapContext([, series, number]: readonly string[]) {
  const map = content.flags.get(series);
  if (map?.reward !== 'map') return undefined;
  return { caption: `${map.name} · room ${number}`, home: 'camp/rewards', homeName: 'Back to the camp' };
}
