/** For each difficulty of generated room: its inner size, its obstacles, its least par and the lessons that will do. */
export const DIFFICULTIES = {
  gentle: { width: 4, height: 4, locks: 1, obstacles: 4, leastMoves: 14, lessons: ['carry', 'pull', 'swing', 'knock'] },
  tough: { width: 5, height: 4, locks: 1, obstacles: 5, leastMoves: 26, lessons: ['swing', 'knock'] },
  fiendish: { width: 4, height: 4, locks: 2, obstacles: 3, leastMoves: 38, lessons: ['swing', 'knock'] },
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;

export const isDifficulty = (name: string): name is Difficulty => Object.hasOwn(DIFFICULTIES, name);
