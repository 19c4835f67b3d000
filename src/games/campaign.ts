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
  /** Its large levels of several stages. */
  readonly setPieces?: readonly string[];
  /** The number of the earlier chapter that it lies beside. Such chapters are the campaign's second half. */
  readonly wingOf?: number;
}

export interface Campaign {
  /** Its levels have this game's name in front of their ids, as addresses and in the save. */
  readonly game: GameName;
  readonly chapters: readonly Chapter[];
  /** The address of its map, and what a level's menu calls that, if anything special. */
  readonly home: string;
  readonly homeName?: string;
  /** Finishing this chapter, or any later one, matters to another campaign. The screen at `address` says so. */
  readonly milestone?: { readonly chapter: number; readonly address: string };
  /** The campaign whose milestone its second half waits for, besides the end of its first. */
  readonly waitsFor?: Campaign;
  /** The data in a level's file, if there is one. */
  loadFile(id: string): Promise<unknown>;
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
