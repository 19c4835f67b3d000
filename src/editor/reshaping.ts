import { MAX_SIDE } from '../formats/limits';
import type { Level } from '../games/game';
import { storedWins } from '../games/stored-wins';
import {
  type Direction,
  FACINGS,
  type Facing,
  hasKind,
  isWalling,
  type Kinded,
  type Point,
  pointAt,
  thingsAt,
} from '../sim/grid';
import type { LooseThing } from './field';
import type { GameEditor } from './game-editor';
import { unproved } from './painting';

function rebuild(level: Level, width: number, height: number, cellAt: (at: Point) => readonly Kinded[]): Level {
  return {
    ...level,
    width,
    height,
    cells: Array.from({ length: width * height }, (_, index) => cellAt(pointAt({ width }, index))),
  };
}

/** Two walls and a floor between them. */
const LEAST_SIDE = 3;

export function canResize({ width, height }: Level, side: Direction, by: 1 | -1) {
  const size = side % 2 === 0 ? height : width;
  return by > 0 ? size < MAX_SIDE : size > LEAST_SIDE;
}

/**
 * Adds or removes the row or column just inside one side, so that a wall round the room stays round it. Things of the
 * `kept` kinds step out of a line that goes, where there is bare floor for them.
 */
export function resize(level: Level, side: Direction, by: 1 | -1, kept: readonly string[] = []): Level {
  const axis = side % 2 === 0 ? 1 : 0;
  const size = axis === 0 ? level.width : level.height;
  if (!canResize(level, side, by)) return level;
  const isNear = side === 0 || side === 3;
  const inner = isNear ? Math.min(1, size - 1) : Math.max(0, size - 2);
  const added = by > 0 ? (isNear ? inner : inner + 1) : -1;
  const edge = by > 0 ? -1 : isNear ? 0 : inner;
  const refuge = by > 0 ? -1 : isNear ? inner : inner - 1;
  const sourceOf = (place: number) =>
    by > 0 ? (place > inner ? place - 1 : place) : place >= inner ? place + 1 : place;
  return rebuild(
    { ...level, details: unproved(level.details) },
    level.width + (axis === 0 ? by : 0),
    level.height + (axis === 1 ? by : 0),
    (at) => {
      const inLine = (place: number) => thingsAt(level, axis === 0 ? [place, at[1]] : [at[0], place]);
      const things = inLine(sourceOf(at[axis]));
      // Where the room stops short of the map's edge, its outer wall is in the line that goes.
      if (at[axis] === edge && hasKind(things, 'outside') && hasKind(inLine(inner), 'wall')) return [{ kind: 'wall' }];
      if (at[axis] === refuge && things.length === 0) return inLine(inner).filter(({ kind }) => kept.includes(kind));
      return at[axis] === added ? things.filter(isWalling) : things;
    },
  );
}

/** Turns or flips a map, and carries facings, faces, drawn contents and stored moves along. */
function reorient(
  before: Level,
  { order }: GameEditor,
  moveCells: (level: Level) => Level,
  turn: (direction: Direction) => Direction,
): Level {
  const level = order ? order.tidy(moveCells(order.note(before))) : moveCells(before);
  const swapsHands = turn(1) !== (turn(0) + 1) % 4;
  const turned = (facing: unknown) => FACINGS[turn(FACINGS.indexOf(facing as Facing))];
  const turnThing = (thing: LooseThing): LooseThing => {
    if (thing.face) return { ...thing, face: turned(thing.face) };
    return level.game.facingKinds?.includes(thing.kind) ? { ...thing, facing: turned(thing.facing ?? 'down') } : thing;
  };
  const turnLetter = (letter: string) => {
    const steps = ['urdl', level.game.robot?.letters].find((letters) => letters?.includes(letter));
    return steps ? steps[turn(steps.indexOf(letter))] : (swapsHands && { q: 'e', e: 'q' }[letter]) || letter;
  };
  const lines = [...storedWins(level)].map(([field, letters]) => [
    field,
    letters.toLowerCase().replace(/./g, turnLetter),
  ]);
  return {
    ...level,
    cells: level.cells.map((things) => (things as LooseThing[]).map(turnThing)),
    details: { ...level.details, ...Object.fromEntries(lines) },
  };
}

/** A quarter turn clockwise. */
export const rotate = (before: Level, gameEditor: GameEditor) =>
  reorient(
    before,
    gameEditor,
    (level) => rebuild(level, level.height, level.width, ([x, y]) => thingsAt(level, [y, level.height - 1 - x])),
    (direction) => (direction + 1) % 4,
  );

/** Left for right. */
export const mirror = (before: Level, gameEditor: GameEditor) =>
  reorient(
    before,
    gameEditor,
    (level) => rebuild(level, level.width, level.height, ([x, y]) => thingsAt(level, [level.width - 1 - x, y])),
    (direction) => (4 - direction) % 4,
  );
