import { floorOf, type GameName, type Level } from '../formats/game';
import { loadImage, loadLayout, loadOnce } from '../presenter/sheets';
import type { Stage } from '../presenter/stage';
import type { Look, ViewFactory } from '../presenter/view';
import { CHAPTERS, FIRST_ROOM, loadLevel } from '../store/campaign';

const HARD_ROOMS = CHAPTERS.castle.flatMap(({ optional = [] }) => optional);

const createStage = loadOnce(async () => (await import('../presenter/stage')).Stage.create());

/** The one canvas, which moves from screen to screen. */
export const sharedStage = (): Promise<Stage> => createStage('stage');

export const viewFactoryFor = async (game: GameName): Promise<ViewFactory> =>
  (await (game === 'castle' ? import('../presenter/castle') : import('../presenter/reactor'))).createView;

export const lookOf = (level: Level, outfit: string): Look => ({
  floor: floorOf(level),
  outfit,
  hardRooms: HARD_ROOMS,
});

/** Names the music and the surround of a level. */
export const musicOf = (level: Level) => (level.game.name === 'reactor' ? 'reactor' : `floor-${floorOf(level)}`);

const fetchSheet = (name: string) => Promise.allSettled([loadLayout(name), loadImage(name)]);

/** Asks at once for all that the first room needs, which would otherwise be fetched one step after another. */
export function warmUp() {
  const sheets = ['things', 'floor-1'].map(fetchSheet);
  Promise.allSettled([sharedStage(), viewFactoryFor('castle'), loadLevel('castle', FIRST_ROOM), ...sheets]);
}

/** The rest of it, once the save has said what he wears. */
export const warmUpOutfit = (outfit: string) => fetchSheet(`hero-${outfit}`);
