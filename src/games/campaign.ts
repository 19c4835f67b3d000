import type { GameName } from '../sim/game-names';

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
}

export interface Campaign {
  /** Its levels have this game's name in front of their ids, as addresses and in the save. */
  readonly game: GameName;
  readonly chapters: readonly Chapter[];
  /** The address of its map, and what a level's menu calls that, if anything special. */
  readonly home: string;
  readonly homeName?: string;
  /** The data in a level's file, if there is one. */
  loadFile(id: string): Promise<unknown>;
}

export const everyLevelIn = ({ levels, optional = [], hidden }: Chapter) => [
  ...levels,
  ...optional,
  ...(hidden ? [hidden] : []),
];

export const everyPlaceIn = (chapter: Chapter) => [...everyLevelIn(chapter), ...(chapter.chambers ?? [])];

export const mainWayOf = ({ chapters }: Campaign) => chapters.flatMap(({ levels }) => levels);

export const chapterOf = ({ chapters }: Campaign, id: string) =>
  chapters.find((each) => everyPlaceIn(each).includes(id));
