// The show under the big top, which is made of whatever treasures he has found.

import type { Cue, Role, Script } from '../../../../presenter/story/script';
import type { Point } from '../../../../sim/grid';

export interface Prop {
  readonly sprite: string;
  readonly name: string;
}

/** What he juggles besides treasures, so that there is an act however few he has found. */
const STOCK: readonly Prop[] = [
  { sprite: 'heavy', name: 'a weight' },
  { sprite: 'hammer', name: 'a hammer' },
  { sprite: 'cheese', name: 'a cheese' },
];
const FULL_ACT = 5;
const PEDESTAL: Point = [4, 4.44];
const HANDS: Point = [4, 3.7];
/** The circle that the props fly round, in cells. */
const RING = { x: 4, y: 1.65, radius: 1.7 };
/** From the first throw to the last. */
const THROWING_MS = 1400;

const APPLAUSE: Cue[] = ['baron', 'robot', 'duck', 'ghost'].map((who, index) => ({
  who,
  does: 'hop',
  after: 90 * index,
}));

function inRing(share: number): Point {
  const angle = 2 * Math.PI * share;
  return [RING.x + RING.radius * Math.sin(angle), RING.y - RING.radius * Math.cos(angle)];
}

/** `isComplete` says that no treasure is left to find. */
export function circus(treasures: readonly Prop[], isComplete: boolean): Script {
  const props = [...treasures, ...STOCK.slice(0, Math.max(0, FULL_ACT - treasures.length))];
  const flying = props.map(({ sprite }, index) => `${sprite}${index}`);
  const held: Role = { at: HANDS, isOff: true, size: Math.min(0.85, 11.5 / props.length), depth: 4 };
  const throws = flying.map((who, index): Cue => {
    const share = index / flying.length;
    return { who, to: inRing(share), by: 'leap', after: THROWING_MS * share };
  });
  return {
    title: 'The show goes on',
    emblem: 'duck',
    floor: 1,
    hasStandIn: true,
    isDark: true,
    music: 'circus',
    sheets: ['circus', 'treasures'],
    // The tent hides the room, whose near edge would otherwise show below it.
    map: ['.........', '.........', '.........', '.........', '....@....', '.........', '         '],
    cast: {
      tent: { at: [0, 0], depth: -9 },
      strongman: { at: [0.2, 4.8], isOff: true, size: 1.2, depth: 1 },
      baron: { at: [6.1, 4.7], faces: 'left' },
      pell: { at: [7.3, 4.3], faces: 'left' },
      robot: { at: [2.2, 3.9] },
      duck: { at: [1.9, 5.4] },
      ghost: { at: [1, 3.9] },
      ...Object.fromEntries(flying.map((who) => [who, held])),
    },
    beats: [
      {
        sight: 'The big top is up, and full, and dark.',
        who: 'baron',
        says: 'By the front door all along! And he had it up before the kettle boiled.',
      },
      {
        action: [{ who: 'pell', does: 'hop' }, [{ sound: 'unlock' }, { lights: true }]],
        sight: 'Mrs Pell sees to the lights.',
        who: 'pell',
        pose: 'dry',
        says: 'The whole village has come. So have the ghosts, who have not paid.',
      },
      { action: [{ who: 'ghost', does: 'shake' }], who: 'ghost', says: 'We are not taking up any room.' },
      {
        action: [
          { who: 'strongman', to: [2.7, 4.8] },
          { who: 'strongman', to: PEDESTAL, by: 'leap' },
          [{ sound: 'land' }, { who: 'strongman', pose: 'flexing' }, ...APPLAUSE],
          [{ sound: 'swing' }, { who: 'strongman', pose: 'throwing' }, ...throws],
          [{ sound: 'win' }, { who: 'strongman', juggles: flying }],
        ],
        sight: `The strongman leaps on to his pedestal, and juggles: ${props.map(({ name }) => name).join(', ')}.`,
        who: 'baron',
        pose: 'delighted',
        says: 'It is the finest thing that I have ever seen!',
      },
      {
        action: [[{ who: 'baron', pose: 'amazed' }, { sound: 'hint' }], { who: 'baron', does: 'hop' }],
        sight: 'The Baron finds his spectacles.',
        who: 'baron',
        says: 'Good heavens. So it is.',
      },
      {
        action: [[{ sound: 'quack' }, ...APPLAUSE]],
        who: 'pell',
        pose: 'pleased',
        says: isComplete
          ? 'All that he ever lost, and he has not dropped a thing.'
          : 'There is room up there for more. The rest is still cluttering my castle.',
      },
    ],
  };
}
