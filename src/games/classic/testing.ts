/**
 * It has one goal to spare, but of each pair at the foot only one can be filled, since he must stand on the other to do
 * it. The boxes have too many places for a search to show that.
 */
export const UNTELLABLE = {
  format: 2,
  game: 'castle',
  rules: 'classic',
  map: [
    '###############',
    '#.............#',
    '#.$.$.$.$.$.$.#',
    '#..+.+.+.+.+..#',
    '#.$.$.$.$.$.$.#',
    '#..+.+.+.+.+..#',
    '#.$.$.$.$.$.$.#',
    '#..+.+.+.+.+..#',
    '#@............#',
    '#.##.##.##.##.#',
    '#.#+.+#.#+.+#.#',
    '#...#.....#...#',
    '###############',
  ],
  legend: { '+': { kind: 'goal' } },
};
