// Castle files drawn at random, for tests.
import fc from 'fast-check';

/** A castle file's data. The key in its first room must go down a ramp, to the door before the cup in its second. */
export const keyAndDoor = (first = 'a', second = 'b', spawn = 'in') => ({
  format: 2,
  game: 'castle',
  title: 'Key and Door',
  author: 'Ann',
  rooms: [
    {
      id: first,
      map: ['Vxb'],
      legend: {
        V: { kind: 'stairs-down', to: second, spawn, ramp: true },
        x: { kind: 'player', facing: 'right' },
      },
    },
    {
      id: second,
      map: ['>@s.B*'],
      legend: { s: { kind: 'spawn', id: spawn, facing: 'right' }, '*': { kind: 'treasure', id: 'cup' } },
    },
  ],
});

export const packOf = (rooms: unknown, more = {}) => ({ format: 2, game: 'castle', rooms, ...more });

export const anyName = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.constantFrom('__proto__', 'a/b', '#1', '2', '<b>'),
);

const row = fc.string({ unit: fc.constantFrom(...'..# ~$HbB>VO*sL_D'), maxLength: 6 });
const legend = fc.tuple(anyName, anyName).map(([to, id]) => ({
  V: { kind: 'stairs-down', ramp: true, spawn: id, to },
  O: { kind: 'hole', landing: id, to },
  '*': { id, kind: 'treasure' },
  s: { id, kind: 'spawn' },
  L: { id, kind: 'landing' },
  _: { kind: 'plate', group: `castle/${id}` },
  D: { kind: 'gate', group: `castle/${to}` },
}));
const players = fc.oneof({ arbitrary: fc.constant('@'), weight: 6 }, fc.constantFrom('.', '@@'));
const map = fc.tuple(players, fc.array(row, { maxLength: 4 })).map(([first, rows]) => [first, ...rows]);
const room = fc.record(
  { id: anyName, title: anyName, notes: anyName, map, legend },
  { requiredKeys: ['map', 'legend'] },
);
const broken = fc.oneof(anyName, fc.constantFrom(null, { map: 3, legend: [] }, { map: ['?'] }, { map: ['.'] }));

/** A castle's data, with broken rooms, broken links and fields that the game does not know. */
export const anyCastle = fc
  .tuple(
    fc.array(fc.oneof({ arbitrary: room, weight: 5 }, broken), { minLength: 1, maxLength: 5 }),
    fc.record({ id: anyName, title: anyName, author: anyName, notes: anyName }, { requiredKeys: [] }),
  )
  .map(([rooms, details]) => packOf(rooms, details));

const text = JSON.stringify(keyAndDoor());
const swap = fc.tuple(fc.constantFrom(...text.matchAll(/"[^"]*"|\d+|true/g)), fc.jsonValue({ maxDepth: 2 }));

/** A castle's file with one value swapped, a stretch cut out, or anything at all for its rooms. */
export const damagedCastle = fc.oneof(
  swap.map(
    ([{ index, 0: old }, value]) => text.slice(0, index) + JSON.stringify(value) + text.slice(index + old.length),
  ),
  fc.tuple(fc.nat(text.length), fc.nat(40)).map(([at, length]) => `{${text.slice(1, at)}${text.slice(at + length)}`),
  fc.jsonValue().map((rooms) => JSON.stringify(packOf(rooms))),
);
