import type { GameName } from '../sim/game-names';
import type { GameEditor } from './game-editor';

export const GAME_EDITORS: Record<GameName, { readonly icon: string; load(): Promise<GameEditor> }> = {
  castle: { icon: 'map', load: async () => (await import('./castle/editor')).castleEditor },
  classic: { icon: 'classic', load: async () => (await import('./classic/editor')).classicEditor },
  reactor: { icon: 'reactor', load: async () => (await import('./reactor/editor')).reactorEditor },
};
