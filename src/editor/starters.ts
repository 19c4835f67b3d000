const walled = (inside: string[]) => ['#########', ...inside.map((row) => `#${row}#`), '#########'];

const EMPTY = '.......';

/** What a new draft of each sort begins as: an empty room with a way in and a way out. */
export const STARTERS = {
  castle: { format: 1, game: 'castle', map: walled(['@......', EMPTY, EMPTY, EMPTY, '......>']) },
  classic: {
    format: 1,
    game: 'castle',
    rules: 'classic',
    map: walled(['@......', EMPTY, '..$.+..', EMPTY, EMPTY]),
    legend: { '+': 'goal' },
  },
  reactor: { format: 1, game: 'reactor', map: walled(['@......', EMPTY, EMPTY, EMPTY, '......R']) },
};
