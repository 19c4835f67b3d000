import castleManifest from '../../levels/castle.json';
import reactorManifest from '../../levels/reactor.json';
import type { GameName, Level } from '../formats/game';
import { InputError, quote, within } from '../formats/input-error';
import { openLevel } from '../formats/level';
import { isSolved } from './progress';
import { read } from './save';
import type { Venue } from './session';

/** A castle floor or a reactor group. */
export interface Chapter {
  readonly number: number;
  readonly name: string;
  /** The main way through. */
  readonly levels: readonly string[];
  readonly optional?: readonly string[];
  readonly hidden?: string;
}

export const CHAPTERS: Record<GameName, readonly Chapter[]> = { castle: castleManifest, reactor: reactorManifest };

export const FIRST_ROOM = CHAPTERS.castle[0].levels[0];

/** This many unsolved levels are always open, so that one hard room stops nobody. */
const ALWAYS_OPEN = 3;

export const keyOf = (game: GameName, id: string) => `${game}/${id}`;

export const everyLevelIn = ({ levels, optional = [], hidden }: Chapter) => [
  ...levels,
  ...optional,
  ...(hidden ? [hidden] : []),
];

const mainWay = (game: GameName) => CHAPTERS[game].flatMap(({ levels }) => levels);

export const unsolvedOf = (game: GameName) => mainWay(game).filter((id) => !isSolved(keyOf(game, id)));

export const hasVisited = (key: string) => isSolved(key) || read('attempt', key) !== undefined;

export const hasFoundSecret = ({ levels }: Chapter) => levels.some((id) => read('result', keyOf('castle', id))?.secret);

export const isFinished = (game: GameName, { levels }: Chapter) => isSolved(keyOf(game, levels[levels.length - 1]));

export function isOpen(game: GameName, chapter: Chapter, id: string): boolean {
  if (hasVisited(keyOf(game, id))) return true;
  if (id === chapter.hidden) return hasFoundSecret(chapter);
  if (chapter.optional?.includes(id)) return isFinished(game, chapter);
  const way = mainWay(game);
  const before = way[way.indexOf(id) - 1];
  return isSolved(keyOf(game, before)) || unsolvedOf(game).slice(0, ALWAYS_OPEN).includes(id);
}

async function filesOf(game: GameName): Promise<Record<string, unknown>> {
  return (await (game === 'castle' ? import('./castle-files') : import('./reactor-files'))).files;
}

export async function loadLevel(game: GameName, id: string): Promise<Level> {
  const data = (await filesOf(game))[`../../levels/${game}/${id}.json`];
  if (!data) throw new InputError(`the ${game} has no level ${quote(id)}`);
  return within(`${id}.json`, () => openLevel(data));
}

export async function loadCampaign(game: GameName): Promise<Map<string, Level>> {
  const ids = CHAPTERS[game].flatMap(everyLevelIn);
  const loaded = await Promise.allSettled(ids.map((id) => loadLevel(game, id)));
  const outage = loaded.find((each) => each.status === 'rejected' && !(each.reason instanceof InputError));
  if (outage) throw (outage as PromiseRejectedResult).reason;
  // A malformed level says what is wrong with it when it is opened, and does not take the map down with it.
  return new Map(loaded.flatMap((each, index) => (each.status === 'fulfilled' ? [[ids[index], each.value]] : [])));
}

export async function campaignVenue(game: GameName, id: string): Promise<Venue> {
  const level = await loadLevel(game, id);
  const chapter = CHAPTERS[game].find((each) => everyLevelIn(each).includes(id));
  const way = mainWay(game);
  const following = way[way.indexOf(id) + 1];
  return {
    level,
    id,
    key: keyOf(game, id),
    caption: chapter && `${chapter.name} · ${id === chapter.hidden ? 'hidden room' : id}`,
    home: game === 'castle' ? 'map' : 'reactor',
    // In the castle the stairs say where they lead, and only the last have nowhere to name.
    next: game === 'reactor' && following ? keyOf(game, following) : `ending/${game}`,
  };
}
