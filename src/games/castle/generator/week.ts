/** What a difficulty asks of a room: the ranks that it allows, the one that it hopes for, and the longest par. */
export interface Band {
  readonly least: number;
  readonly hope: number;
  readonly most: number;
  readonly longest: number;
}

/** Every fiendish room outranks every tough one. The `dailies` benchmark sets these beside the campaign's ranks. */
export const DIFFICULTIES = {
  gentle: { least: 2, hope: 6, most: 6, longest: 26 },
  tough: { least: 6, hope: 13, most: 14, longest: 48 },
  fiendish: { least: 15, hope: 26, most: Number.POSITIVE_INFINITY, longest: 60 },
} satisfies Record<string, Band>;

export type Difficulty = keyof typeof DIFFICULTIES;

export const isDifficulty = (name: string): name is Difficulty => Object.hasOwn(DIFFICULTIES, name);

/** The theme of each weekday's room, from Monday. */
export const WEEK = [
  { id: 'hands', name: 'Odd Jobs', about: 'keys, boxes and bare hands', difficulty: 'gentle' },
  { id: 'water', name: 'Bath Night', about: 'water, and weights to sink in it', difficulty: 'tough' },
  { id: 'kitchen', name: 'Dinner Bell', about: 'bells, cauldrons and food', difficulty: 'tough' },
  { id: 'ghosts', name: 'The Haunting', about: 'ghosts and secret doors', difficulty: 'tough' },
  { id: 'weights', name: 'Heavy Lifting', about: 'weights, plates and gates', difficulty: 'fiendish' },
  { id: 'robot', name: 'Live Wires', about: 'the robot, sockets and arcs', difficulty: 'fiendish' },
  { id: 'blows', name: 'Smash and Grab', about: 'hammers and nutcrackers', difficulty: 'tough' },
] as const satisfies readonly { id: string; name: string; about: string; difficulty: Difficulty }[];

export type Theme = (typeof WEEK)[number];

/** The floors whose look a theme's rooms may have. */
export const FLOORS: Record<Theme['id'], readonly number[]> = {
  hands: [1],
  water: [3],
  kitchen: [7],
  ghosts: [8],
  weights: [4, 2],
  robot: [9],
  blows: [5, 6],
};

const DAY_MS = 24 * 60 * 60 * 1000;
/** Before any date with a four-digit year, so that no day's number is negative. */
const FIRST_MONDAY = Date.parse('-000001-12-27');

/** Counts the days to a date such as 2027-01-31, from a Monday. */
export const dayNumber = (date: string) => (Date.parse(date) - FIRST_MONDAY) / DAY_MS;

export const weekdayOf = (date: string) => dayNumber(date) % WEEK.length;

export const themeOn = (date: string): Theme => WEEK[weekdayOf(date)];
