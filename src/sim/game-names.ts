/** Add a name here, and the compiler asks for its line in each table by game. */
export const GAME_NAMES = ['castle', 'classic', 'reactor'] as const;

export type GameName = (typeof GAME_NAMES)[number];
