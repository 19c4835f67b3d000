import { castle } from './castle/game';
import type { Game, GameName } from './game';

/** The reactor's code is fetched only when one of its levels is opened. */
export const loadGame = async (name: GameName): Promise<Game> =>
  name === 'castle' ? castle : (await import('./reactor/game')).reactor;
