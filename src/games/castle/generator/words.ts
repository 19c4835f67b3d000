import type { CastlePuzzle } from '../../../sim/castle/puzzle';
import type { PieceKind } from '../../../sim/castle/things';
import { type Move, playOut } from '../../../sim/puzzle';
import { pick, type Random } from '../../../sim/random';
import { type Career, careersIn, type Role } from '../careers';
import { detoursOf, returnsTo } from '../difficulty';
import { FLOORS, type Theme } from './week';

/** The two halves of each theme's titles. */
const SETTINGS: Record<Theme['id'], { moods: string; places: string }> = {
  hands: {
    moods: 'Draughty|Unswept|Spare|Lopsided|Second-Best|Cluttered|Poky|Sunny|Whistling|Forgotten',
    places: 'Landing|Boot Room|Porch|Broom Cupboard|Loft|Lookout|Lodge|Box Room|Turret|Guardroom',
  },
  water: {
    moods: 'Dripping|Lukewarm|Steamy|Leaky|Bottomless|Soapy|Gurgling|Slippery|Brimming|Tepid',
    places: 'Cistern|Plunge Pool|Laundry|Footbath|Sluice|Washroom|Grotto|Drain|Pump Room|Tub',
  },
  kitchen: {
    moods: 'Simmering|Greasy|Floury|Clanging|Peppery|Smoky|Hungry|Sticky|Overdone|Pickled',
    places: 'Pantry|Scullery|Larder|Buttery|Bakehouse|Dairy|Servery|Still Room|Hatch|Galley',
  },
  ghosts: {
    moods: 'Restless|Whispering|Chilly|Moaning|Unquiet|Cobwebbed|Late|Shivering|Hollow|Mournful',
    places: 'Vault|Vestry|Tomb|Cloister|Ossuary|Chantry|Niche|Chapel|Aisle|Sepulchre',
  },
  weights: {
    moods: 'Groaning|Ponderous|Stubborn|Creaking|Overwound|Leaden|Sagging|Unbalanced|Grinding|Crooked',
    places: 'Weighhouse|Winch Room|Gymnasium|Gear Loft|Hoist|Treadmill|Workshop|Gatehouse|Scales|Ballast Room',
  },
  robot: {
    moods: 'Humming|Crackling|Unearthed|Flickering|Overloaded|Buzzing|Scorched|Rewired|Sparking|Live',
    places: 'Fuse Box|Dynamo|Junction|Switch Room|Conduit|Boiler Room|Meter Cupboard|Substation|Duct|Test Bench',
  },
  blows: {
    moods: 'Dented|Splintered|Ringing|Battered|Brittle|Cracked|Rattling|Chipped|Shattered|Rusty',
    places: 'Smithy|Strongroom|Arsenal|Mint|Anvil|Counting House|Tiltyard|Coffer|Foundry|Woodshed',
  },
};

export function nameRoom(random: Random, { id }: Theme) {
  const { moods, places } = SETTINGS[id];
  const title = `The ${pick(random, moods.split('|'))} ${pick(random, places.split('|'))}`;
  return { title, floor: pick(random, FLOORS[id]) };
}

/** Anybody may open a daily, so it tells the rule that a newcomer would least guess. The first that applies is used. */
const RULES: Record<string, string> = {
  lift: 'That turret is only standing there. A strong enough man could take hold of it.',
  secret: 'One of these walls is a door, and the plate works it.',
  arc: 'An arc stops at the first thing in its way. The stairs wait for the robot.',
  socket: 'A socket works only under the robot, and the stairs wait for both of them.',
  'ghost-push': 'A ghost copies his steps, crosses anything low, and pushes what is light.',
  ghost: 'A ghost copies his steps, and is as solid as a wall.',
  combine: 'A blow makes a blue and a yellow key green, if they lie between two weights with a wall behind.',
  nutcrack: 'A blow cracks what lies between two weights, if they have a wall behind.',
  hammer: 'The hammer breaks what cannot slide away from it.',
  bell: 'A blow rings the bell, even through a row of things.',
  cauldron: 'The cauldron opens its gate once it has had all that it wants.',
  bridge: 'A weight sinks and makes a bridge. Anything lighter floats.',
  knock: 'A swing knocks whatever is at his side towards his back.',
  eat: 'Food that cannot be pushed any further gets eaten.',
};

export const ruleFor = (lessons: readonly string[]) =>
  Object.entries(RULES).find(([lesson]) => lessons.includes(lesson))?.[1];

/** What a piece can do on the side, the least expected first. */
const SIDE_JOBS: readonly (readonly [Role, string])[] = [
  ['doorstop', 'keep a gate from shutting'],
  ['anvil', 'be the solid thing behind a blow'],
  ['shield', 'stand in the way of an arc'],
  ['link', 'pass a blow on'],
  ['ballast', 'hold a plate down'],
  ['club', 'be swung at something else'],
  ['ram', 'push something else along'],
];

/** The rest are news only of a piece that is plainly meant for something else. */
const UNEXPECTED_JOBS = 4;

const ENDS: Partial<Record<Role, string>> = {
  bridge: 'it sinks',
  key: 'it opens its door',
  ingredient: 'it goes in the pot',
  meal: 'it is eaten',
  nut: 'it is broken',
  'half-key': 'it turns green',
};

const nounFor = (kind: PieceKind) => (kind === 'heavy' ? 'weight' : kind.split('-').reverse().join(' '));

/** Points at the most surprising things in a win. It says only what that win does, or that it can be done. */
export function nudgeFor(puzzle: CastlePuzzle, win: readonly Move[]): string | undefined {
  const { room, start } = puzzle;
  const careers = careersIn(room, start, playOut(puzzle, win).batches);
  const named = ({ kind }: Career) =>
    `${careers.filter((other) => other.kind === kind).length > 1 ? 'one' : 'the'} ${nounFor(kind)}`;
  const most = (count: (career: Career) => number) =>
    careers.filter((career) => count(career) > 0).sort((one, other) => count(other) - count(one))[0];

  const [sideJob] = SIDE_JOBS.flatMap(([role, job], place) =>
    careers.flatMap((career) => {
      if (!career.roles.has(role)) return [];
      const end = [...career.roles].map((each) => ENDS[each]).find(Boolean);
      if (end) return { career, words: `Before ${end}, ${named(career)} can ${job}.` };
      const isNews = place < UNEXPECTED_JOBS && career.roles.size > 1;
      return isNews ? { career, words: `Among its other jobs, ${named(career)} can ${job}.` } : [];
    }),
  );
  const again = (career: Career) => (career === sideJob?.career ? 'it' : named(career));
  const wanderer = most((career) => detoursOf(room, career) * (career.kind === 'heavy' ? 2 : 1));
  const waiter = most((career) => returnsTo(career, careers));
  const route = wanderer
    ? `The quickest win takes ${again(wanderer)} the wrong way for a while.`
    : waiter && `The quickest win leaves ${again(waiter)} for a while, and comes back for it.`;
  return [sideJob?.words, route].filter(Boolean).join(' ') || undefined;
}
