import { GAME_NAMES, type GameName } from '../sim/game-names';
import type { Campaign } from './campaign';
import { castleCampaign } from './castle/campaign';
import { type CastleLevel, castle } from './castle/game';
import type { Collection } from './collection';
import type { Game, Level } from './game';
import { reactorCampaign } from './reactor/campaign';

interface Registration {
  /** The fields by which its level files are known. */
  readonly header: { readonly game: string } & Readonly<Record<string, string>>;
  load(): Promise<Game>;
  readonly campaign?: Campaign;
  /** For a game whose levels lead into each other: refuses a broken link, and names those with nothing to solve. */
  chambersIn?(levels: readonly Level[]): Promise<string[]>;
}

/** The first room needs the castle at once. Any other game is fetched when one of its levels is opened. */
export const GAMES: Record<GameName, Registration> = {
  castle: {
    header: { game: 'castle' },
    load: async () => castle,
    campaign: castleCampaign,
    chambersIn: async (rooms: readonly CastleLevel[]) => (await import('./castle/chambers')).chambersIn(rooms),
  },
  classic: { header: { game: 'castle', rules: 'classic' }, load: async () => (await import('./classic/game')).classic },
  reactor: {
    header: { game: 'reactor' },
    load: async () => (await import('./reactor/game')).reactor,
    campaign: reactorCampaign,
  },
};

/** In the order that a player meets them. */
export const CAMPAIGNS = Object.values(GAMES).flatMap(({ campaign }) => campaign ?? []);

export const loadGame = (name: GameName) => GAMES[name].load();

/** The game of a level file's data. A game that narrows another's header is listed after it. */
export const gameNameOf = (data: Record<string, unknown>) =>
  GAME_NAMES.findLast((name) => Object.entries(GAMES[name].header).every(([field, value]) => data[field] === value));

/** Text that is not a level file can only be a collection. */
export const readCollection = async (text: string): Promise<Collection> =>
  (await import('./classic/read')).readClassicCollection(text);

/** The collection that comes with the game. */
export const SHIPPED = {
  id: 'baggage-car',
  loadText: async () => (await import('./classic/shipped')).default,
};
