import * as z from 'zod/mini';
import type { Grid, Kinded } from '../sim/grid';
import { LONGEST_TITLE, MAX_MOVES } from './limits';
import { label, text, wholeNumber } from './schema';

/** What is written. Every format is read alike, since each still takes all that the one before could say. */
export const LEVEL_FORMAT = 2;
export const formatField = z.literal([1, LEVEL_FORMAT]);

/** The fields that a level of any game may have, besides its format, game and drawing. */
export interface Details {
  readonly id?: string;
  readonly title?: string;
  readonly author?: string;
  readonly flavour?: string;
  readonly nudge?: string;
  readonly teaches?: readonly string[];
  readonly solution?: string;
  readonly par?: number;
  /** Whether par is proved to be the least there is. */
  readonly fewest?: boolean;
}

export const movesField = z.optional(text(MAX_MOVES));

type Shape = z.core.$ZodLooseShape;

/**
 * The schema of a level file, with a game's own fields: those that place it in a campaign, those that change how it
 * plays, and more ways to win. Their order is that of a tidy file. Fields that it does not name are kept, for authors' tools.
 */
export function levelSchema(own: { readonly place?: Shape; readonly rules?: Shape; readonly wins?: Shape }) {
  const rows = z.array(z.string());
  return z.looseObject({
    format: formatField,
    game: z.string(),
    id: z.optional(label),
    title: z.optional(text(LONGEST_TITLE)),
    author: z.optional(text(LONGEST_TITLE)),
    ...own.place,
    flavour: z.optional(text(1000)),
    nudge: z.optional(text(1000)),
    ...own.rules,
    map: rows.check(z.minLength(1)),
    layers: z.optional(z.record(z.string(), rows)),
    legend: z.optional(z.record(z.string(), z.unknown())),
    teaches: z.optional(z.array(label)),
    solution: movesField,
    par: z.optional(wholeNumber(0, MAX_MOVES)),
    fewest: z.optional(z.boolean()),
    ...own.wins,
  });
}

/** What reading and writing a level needs to know of its game. */
export interface LevelFormat<Thing extends Kinded = Kinded, Own extends Details = Details> {
  /** What its files say in `game`. */
  readonly gameField: string;
  readonly schema: ReturnType<typeof levelSchema>;
  /** The schema of each kind of thing, from the ground up: the order in which a cell lists them. */
  readonly kinds: Readonly<Record<string, z.ZodMiniType>>;
  /** The kind that each default glyph stands for. */
  readonly legend: Readonly<Record<string, string>>;
  /** Glyphs to prefer when writing other kinds. */
  readonly spareGlyphs?: Readonly<Record<string, string>>;
  /** Kinds that a file draws on maps of their own. */
  readonly layers: readonly string[];
  /** Checks one thing from a legend, where its kind's schema is not enough. */
  readThing?(thing: Kinded, place: string, read: (inner: unknown, place: string) => Kinded): Thing;
  /** The details that moves depend on, and the properties of things that they do not. Saves hold a hash of the result. */
  playedDetails(details: Own): readonly unknown[];
  readonly unplayedProperties?: readonly string[];
  /** What renamed properties are called in that hash, so that a save still knows its level. */
  readonly formerNames?: ReadonlyMap<string, string>;
}

/** A level as it is drawn, which may not be playable. */
export interface Drawing<Thing extends Kinded = Kinded, Own extends Details = Details> extends Grid<Thing> {
  readonly game: LevelFormat;
  readonly details: Own;
}
