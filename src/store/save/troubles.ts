export const TROUBLES = {
  unwritable:
    'The game cannot save: storage is blocked or full. You can play on, and export your progress from Settings.',
  unreachable: 'The browser would not open your save. Nothing has been removed from it; reload to try again.',
  unreadable: 'Part of your save could not be read. It has been left as it is, and the rest is in use.',
  newer: 'Your save is from a newer version of the game. It has been left as it is; reload to update.',
};

export type Trouble = keyof typeof TROUBLES;
