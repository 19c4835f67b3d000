import type { GameName } from '../sim/game-names';
import type { Level } from './game';

/** A floor, or a group of levels. */
export interface Chapter {
  readonly number: number;
  readonly name: string;
  /** The main way through. */
  readonly levels: readonly string[];
  readonly optional?: readonly string[];
  /** It opens after a side win in the chapter. */
  readonly hidden?: string;
  /** Places made only for journeys, with nothing to solve. */
  readonly chambers?: readonly string[];
  /** Its large levels of several stages. */
  readonly setPieces?: readonly string[];
  /** The number of the earlier chapter that it lies beside. Such chapters are the campaign's second half. */
  readonly wingOf?: number;
}

/** What a campaign has if it is an author's pack, and not one of the game's own. */
export interface PackInPlay {
  /** Its folder in the save, and its address. */
  readonly key: string;
  readonly title: string;
  readonly author: string | undefined;
  /** Its file. */
  readonly text: string;
  /** By id, in order. */
  readonly levels: ReadonlyMap<string, Level>;
  /** What the save and addresses call each level, by its id. */
  readonly slots: ReadonlyMap<string, string>;
  /** The address that it is left for. */
  readonly back: string;
}

export interface Campaign {
  readonly game: GameName;
  readonly chapters: readonly Chapter[];
  /** The address of its map, and what a level's menu calls that, if anything special. */
  readonly home: string;
  readonly homeName?: string;
  /** Finishing this chapter, or any later one, matters to another campaign. The screen at `address` says so. */
  readonly milestone?: { readonly chapter: number; readonly address: string };
  /** The address of the ending of its second half. */
  readonly finale?: string;
  /** The campaign whose milestone its second half waits for, besides the end of its first. */
  readonly waitsFor?: Campaign;
  /** One of the game's own has this: the data in a level's file, if there is one. An author's has its `pack`. */
  loadFile?(id: string): Promise<unknown>;
  readonly pack?: PackInPlay;
}

/** A level of a pack knows which it is in, since ids alone do not tell. */
export const packCampaignOf = (level: Level) => (level as Level & { campaign?: Campaign }).campaign;

/** What its levels have in front of their ids, as addresses and in the save. */
export const keyOf = ({ game, pack }: Campaign) => pack?.key ?? game;

/** What a level is called for short. An author's ids may be any text, so there it is a number. */
export const numberIn = ({ pack }: Campaign, id: string) => (pack ? `${[...pack.levels.keys()].indexOf(id) + 1}` : id);

/** In a pack, a level with no title goes by its number. */
export function titleOfLevel(level: Level): string {
  const { title, id = '' } = level.details;
  const campaign = packCampaignOf(level);
  return title ?? (campaign ? `Room ${numberIn(campaign, id)}` : 'Untitled');
}

export const everyLevelIn = ({ levels, optional = [], hidden }: Chapter) => [
  ...levels,
  ...optional,
  ...(hidden ? [hidden] : []),
];

export const everyPlaceIn = (chapter: Chapter) => [...everyLevelIn(chapter), ...(chapter.chambers ?? [])];

export const isWing = ({ wingOf }: Chapter) => wingOf !== undefined;

export const firstHalfOf = ({ chapters }: Campaign) => chapters.filter((chapter) => !isWing(chapter));

export const secondHalfOf = ({ chapters }: Campaign) => chapters.filter(isWing);

export const wayThrough = (chapters: readonly Chapter[]) => chapters.flatMap(({ levels }) => levels);

export const mainWayOf = ({ chapters }: Campaign) => wayThrough(chapters);

export const chapterOf = ({ chapters }: Campaign, id: string) =>
  chapters.find((each) => everyPlaceIn(each).includes(id));
