import type { GameName } from '../sim/game-names';
import { castleUi } from './castle/ui';
import type { GameUi } from './game-ui';

export { warmUp, warmUpOutfit } from './castle/warm-up';

const GAME_UIS: Record<GameName, () => Promise<GameUi>> = {
  castle: async () => castleUi,
  classic: async () => (await import('./classic/ui')).classicUi,
  reactor: async () => (await import('./reactor/ui')).reactorUi,
};

export const loadGameUi = (name: GameName) => GAME_UIS[name]();
