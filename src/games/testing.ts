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
