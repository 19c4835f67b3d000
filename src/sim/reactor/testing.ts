import fc from 'fast-check';
import { readDrawing } from '../../formats/level';
import { parseMoves } from '../../formats/moves';
import { puzzleOf } from '../../games/game';
import { playable } from '../../games/level';
import { reactor } from '../../games/reactor/game';
import { samePoint } from '../grid';
import { playOut } from '../puzzle';
import type { ReactorPuzzle } from './puzzle';
import { viewPlant } from './view';

/** Glyphs that tests may use without a legend of their own. */
export const TEST_LEGEND = {
  F: { kind: 'source', network: 'fuel' },
  W: { kind: 'source', network: 'water' },
  E: { kind: 'source', network: 'power' },
  e: { kind: 'source', network: 'power', on: false },
  V: { kind: 'valve', network: 'water' },
  v: { kind: 'valve', network: 'water', open: false },
  c: { kind: 'consumer', on: false },
  d: { kind: 'door', open: true },
  K: { kind: 'control', link: 'a' },
  P: ['wall', { kind: 'sprinkler', link: 'a', face: 'down' }],
  w: { kind: 'leak', network: 'water' },
  f: { kind: 'leak', network: 'fuel' },
  X: ['wall', { kind: 'leak', network: 'power', face: 'down' }],
  t: ['terminal', 'player'],
  S: { kind: 'supply', item: 'sand' },
  M: { kind: 'supply', item: 'mop' },
  I: { kind: 'supply', item: 'ice' },
  H: { kind: 'supply', item: 'shield' },
  '8': { kind: 'water', amount: 8 },
};

/** A level's data. The map and each network are one string, with `|` between rows. */
export function plantData(map: string, { fuel = '', water = '', power = '', legend = {}, ...more } = {}) {
  const layers = { 'pipe-fuel': fuel.split('|'), 'pipe-water': water.split('|'), 'pipe-power': power.split('|') };
  return { format: 1, game: 'reactor', map: map.split('|'), layers, legend: { ...TEST_LEGEND, ...legend }, ...more };
}

export const plantLevel = (map: string, options = {}) => playable(readDrawing(reactor, plantData(map, options)));

export const build = (map: string, options = {}) => puzzleOf(plantLevel(map, options)) as ReactorPuzzle;

/** Plays letters, where `.` is a pulse with no action, which only tests and the editor have. */
export function play(map: string, letters: string, options = {}) {
  const puzzle = build(map, options);
  let state = puzzle.start.slice();
  let last = [];
  let pulses = 0;
  for (const letter of letters) {
    last = [];
    if (letter === '.') {
      puzzle.pulseRunner.pulse(state, last, state.slice());
      continue;
    }
    const played = playOut(puzzle, parseMoves(puzzle, letter), state);
    [state, [last]] = [played.state, played.batches];
    pulses += played.cost;
  }
  const view = viewPlant(puzzle.plant, state);
  const cell = (x, y) => view.surface.find(({ at }) => samePoint(at, [x, y]));
  return {
    ...view,
    puzzle,
    state,
    last,
    pulses,
    types: last.map(({ type }) => type),
    cell,
    prop: (x, y) => view.props.find(({ at }) => samePoint(at, [x, y])),
    /** One row of the surface as a picture: `!` live, `^` hot, `~` wet, `%` fuel. */
    row: (y = 0) =>
      Array.from({ length: puzzle.plant.plan.width }, (_, x) => {
        const { danger, water, fuel } = cell(x, y) ?? {};
        return { charge: '!', heat: '^' }[danger] ?? (water ? '~' : fuel ? '%' : '.');
      }).join(''),
  };
}

const rowOf = (glyphs: string) =>
  fc.array(fc.constantFrom(...glyphs), { minLength: 5, maxLength: 5 }).map((cells) => cells.join(''));
const FLOOR = '.....##~%%^*8FWCcwfSMIH';

/** The rows of a messy level. Its top row holds a live wire, and the robot on a powered terminal. */
export const arbitraryPlant = fc.tuple(rowOf('..%~8'), rowOf(FLOOR), rowOf(FLOOR)).map((rows) => ({
  map: ['XtE..', ...rows],
  power: ['+++..'],
  fuel: ['.....', '.....', '+++++', '+++++'],
  water: ['.....', '.....', '+++++', '+++++'],
}));
