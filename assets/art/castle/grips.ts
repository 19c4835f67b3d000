// Where the strongman's hands go on each thing.
import type { Sheet } from '../kit';

/** Two spots, as x, y, x, y: for his left hand as seen and then his right, or from the side his far and then his near. */
type Pair = readonly [number, number, number, number];

/** By the way that he faces. */
type Grips = Record<'up' | 'right' | 'down' | 'left', Pair>;

/** For a thing that is the same on both sides. */
const even = (up: Pair, right: Pair, down: Pair): Grips => ({
  up,
  right,
  down,
  left: [100 - right[0], right[1], 100 - right[2], right[3]],
});

const KEY: Grips = { up: [40, 46, 66, 80], right: [33, 30, 32, 48], down: [33, 30, 46, 25], left: [55, 38, 68, 66] };
const KEYS = ['key-blue', 'key-red', 'key-yellow', 'key-green'];

const GRIPS: Record<string, Grips> = {
  box: even([17, 81, 83, 81], [14, 44, 17, 70], [16, 22, 84, 22]),
  heavy: even([16, 80, 84, 80], [14, 42, 12, 66], [25, 24, 75, 24]),
  hammer: { up: [31, 82, 76, 58], right: [36, 24, 39, 69], down: [42, 14, 70, 30], left: [82, 40, 76, 58] },
  apple: even([31, 76, 69, 76], [22, 46, 26, 68], [27, 37, 73, 37]),
  pear: even([30, 79, 70, 79], [30, 48, 27, 72], [37, 34, 63, 34]),
  cheese: { up: [22, 80, 78, 77], right: [26, 48, 15, 70], down: [35, 41, 73, 30], left: [84, 46, 85, 70] },
  coin: even([33, 77, 67, 77], [24, 46, 26, 70], [32, 37, 68, 37]),
  duck: { up: [28, 78, 72, 78], right: [16, 53, 24, 73], down: [24, 54, 72, 52], left: [72, 54, 74, 74] },
  book: even([28, 80, 74, 76], [22, 44, 25, 70], [25, 28, 73, 22]),
  robot: even([33, 76, 67, 76], [24, 54, 33, 72], [30, 38, 70, 38]),
  ...Object.fromEntries(KEYS.map((key) => [key, KEY])),
};

/** A tool is held by its handle, and the third spot is the end that then points away from him. */
const HANDLES = {
  hammer: [31, 82, 40, 67, 62, 32],
  ...Object.fromEntries(KEYS.map((key) => [key, [28, 28, 45, 19, 68, 84]])),
};

const pinned = (figures: readonly number[]) => ({
  svg: '',
  pins: figures.flatMap((x, index) => (index % 2 === 0 ? [[x, figures[index + 1]] as const] : [])),
});

export const grips: Sheet = Object.fromEntries([
  ...Object.entries(GRIPS).flatMap(([kind, pairs]) =>
    Object.entries(pairs).map(([facing, pair]) => [`grip-${kind}-${facing}`, pinned(pair)]),
  ),
  ...Object.entries(HANDLES).map(([kind, spots]) => [`handle-${kind}`, pinned(spots)]),
]);
