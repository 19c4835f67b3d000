import { readdirSync, readFileSync } from 'node:fs';
import { MAX_SIDE } from '../src/formats/limits';
import { decode } from '../src/games/file';
import type { Level } from '../src/games/game';
import { openLevel } from '../src/games/level';
import { readCollection } from '../src/games/registry';
import type { GameName } from '../src/sim/game-names';

/** A figure is to be at least or at most this. */
export type Target = { least: number } | { most: number };

export function report(name: string, value: number, unit: string, target?: Target) {
  const show = (number: number) =>
    number.toLocaleString('en', { maximumSignificantDigits: number < 1000 ? 3 : undefined, maximumFractionDigits: 0 });
  const verdict =
    target &&
    ('least' in target
      ? ([value >= target.least, '≥', target.least] as const)
      : ([value <= target.most, '≤', target.most] as const));
  const note = verdict ? `${verdict[0] ? 'met   ' : 'MISSED'} ${verdict[1]} ${show(verdict[2])}` : '';
  console.log(`  ${name.padEnd(76)} ${`${show(value)} ${unit}`.padEnd(20)} ${note}`);
}

export function timed(act: () => unknown): number {
  const started = performance.now();
  act();
  return performance.now() - started;
}

export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** How many things a second `round` does, given that it returns how many it did. The first tenth of a second warms up. */
export function rateOf(round: () => number, forMs = 1000): number {
  const run = (ms: number) => {
    const started = performance.now();
    let done = 0;
    while (performance.now() - started < ms) done += round();
    return (done / (performance.now() - started)) * 1000;
  };
  run(100);
  return run(forMs);
}

export async function levelsInFile(path: string): Promise<Level[]> {
  const text = decode(readFileSync(path));
  if (path.endsWith('.json')) return [await openLevel(JSON.parse(text))];
  const { entries, levelOf } = await readCollection(text);
  return entries.map(levelOf);
}

/** The levels that come with a game. */
export async function campaign(game: GameName): Promise<Level[]> {
  return (
    await Promise.all(readdirSync(`levels/${game}`).map((file) => levelsInFile(`levels/${game}/${file}`)))
  ).flat();
}

/** A level repeated side by side to about `times` its size, with one player and one reactor control. */
export function enlarged(level: Level, times: number): Level {
  const [across, down] = [Math.min(times, 5), Math.ceil(times / 5)];
  const width = level.width * across;
  const cells = Array.from({ length: width * level.height * down }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const things = level.cells[(y % level.height) * level.width + (x % level.width)];
    return x < level.width && y < level.height
      ? things
      : things.filter(({ kind }) => kind !== 'player' && kind !== 'reactor');
  });
  return { ...level, width, height: level.height * down, cells };
}

export const LARGEST = `a ${MAX_SIDE}×${MAX_SIDE} room`;

/** A walled room of the largest size. The player's row is clear, and elsewhere about one cell in eight has something. */
export function largestRoom() {
  const glyphAt = (x: number, y: number) => {
    if (x % (MAX_SIDE - 1) === 0 || y % (MAX_SIDE - 1) === 0) return '#';
    if (y === 2) return x === 2 ? '@' : '.';
    return '$H#~='[(x * 7 + y * 13) % 41] ?? '.';
  };
  const line = [...Array(MAX_SIDE).keys()];
  return { format: 1, game: 'castle', map: line.map((y) => line.map((x) => glyphAt(x, y)).join('')) };
}
