// What the editor needs to know of a game whose rooms lead into each other.
import type { Fault } from '../formats/input-error';
import type { Findings, Level } from '../games/game';
import { type Point, pointAt } from '../sim/grid';
import type { DraftRoom } from './draft-room';
import type { Field, LooseThing } from './field';

type Rooms = readonly DraftRoom[];

/** A cell of the room at an index. */
export interface Spot {
  readonly room: number;
  readonly at: Point;
}

/** One end of a way between rooms. */
export interface End {
  /** Asks for it to be placed. */
  readonly prompt: string;
  /** Whether a cell can take a new one, or has one of its own to use. */
  placesIn(level: Level): (at: Point) => 'free' | 'own' | undefined;
}

/** A kind of link that can be drawn from one room to another. */
export interface Way {
  readonly name: string;
  readonly icon: string;
  readonly colour: string;
  /** Whether nearly every room has one. */
  readonly isCommon?: boolean;
  readonly ends: readonly [from: End, to: End];
  /** The rooms that it changes, by index. */
  draw(rooms: Rooms, from: Spot, to: Spot): Map<number, Level>;
}

export interface Passage {
  readonly way: Way;
  readonly from: Spot;
  readonly to: Spot;
  /** Whether it only follows the order of the rooms. */
  readonly isImplied?: boolean;
}

export interface Joinery {
  readonly ways: readonly Way[];
  passagesAmong(rooms: Rooms): Passage[];
  treasuresIn(level: Level): { readonly id: string; readonly title?: string; readonly at: Point }[];
  /** Whether a room reaches into others by more than stairs. Then none of them is judged alone. */
  isTied(level: Level): boolean;
  /** What is wrong between the rooms, for each. While there are any `faults`, they cannot be played together. */
  review(rooms: Rooms): (Findings & { readonly faults: readonly Fault[] })[];
  /** A room whose links follow some changes of id. Those to a room that is gone are cut. */
  renamed(level: Level, ids: ReadonlyMap<string, string | undefined>): Level;
  /** A room with new names for whatever it may not share with these, and no link that leads beyond them. */
  apartFrom(level: Level, rooms: Rooms): Level;
  /** A field of a thing in the room at an index, with a choice of what there is where it names something elsewhere. */
  choicesFor(field: Field, thing: LooseThing, rooms: Rooms, index: number): Field;
  /** Whether a change to a thing leaves it in need of somewhere to arrive; and giving it that. */
  isRedirected(before: LooseThing, after: LooseThing): boolean;
  arrive(rooms: Rooms, from: Spot): Map<number, Level>;
}

/** How far, in cells, an end that is already there draws the pointer. */
const PULL = 0.6;

/** The cell nearest to a point that can take an end. With no point, one that is already there, or else the middle. */
export function placeFor(level: Level, end: End, near?: readonly [number, number]): Point | undefined {
  const [x, y] = near ?? [level.width / 2, level.height / 2];
  const placeAt = end.placesIn(level);
  let best: { at: Point; distance: number } | undefined;
  for (const index of level.cells.keys()) {
    const at = pointAt(level, index);
    const place = placeAt(at);
    const pull = place === 'own' ? (near ? PULL : level.cells.length) : 0;
    const distance = Math.hypot(at[0] + 0.5 - x, at[1] + 0.5 - y) - pull;
    if (place && (!best || distance < best.distance)) best = { at, distance };
  }
  return best?.at;
}
