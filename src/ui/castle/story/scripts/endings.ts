// The foot of the descent, the reactor's two milestones, and the show.
import type { Cue, Role, Script } from '../../../../presenter/story/script';
import { FACING_RIGHT } from './marks';

const UNDERCROFT = {
  floor: 9,
  map: ['#######', '#.....#', '@.....#', '#.....#', '#######'],
  legend: FACING_RIGHT,
};
const [KETTLE, HATCH]: Role[] = [{ at: [4.7, 1.3] }, { at: [3, 0] }];

export const castle: Script = {
  ...UNDERCROFT,
  title: 'The bottom of it',
  emblem: 'robot-spent',
  cast: {
    kettle: KETTLE,
    hatch: HATCH,
    pell: { at: [5, 2.9], faces: 'left' },
    baron: { at: [1.2, 3] },
    robot: { at: [3.9, 2.9], pose: 'spent', faces: 'right' },
  },
  beats: [
    {
      action: [{ moves: 'rr' }],
      sight: 'At the foot of the last stair are a huge cold machine, a tiny hatch and the robot, run down.',
      who: 'pell',
      pose: 'brisk',
      says: 'The very large kettle. It is a reactor, and the switch is behind that hatch.',
    },
    {
      who: 'baron',
      pose: 'delighted',
      says: 'The show is on the roof, and the way up is through the wings. They open by electricity!',
    },
    {
      action: [{ moves: 'ruu' }, { who: 'hatch', does: 'shake' }, { moves: 'u' }, { moves: 'ee' }],
      sight: 'The strongman tries the hatch, twice.',
      who: 'pell',
      pose: 'dry',
      says: 'It is the shoulders. Some things cannot be lifted.',
    },
    {
      action: [{ moves: 'ddq' }, { sound: 'unlock' }, { who: 'robot', does: 'shake' }],
      sight: 'He turns the robot’s key, as gently as he has ever turned anything.',
      who: 'hero',
      says: '(hup)',
    },
    {
      action: [
        { who: 'robot', pose: '' },
        { who: 'robot', does: 'hop' },
      ],
      who: 'robot',
      says: 'Hip!',
    },
    {
      action: [{ who: 'robot', to: [3, 1.2] }, { who: 'robot', to: [3, 0.3], exits: true }, { moves: 'q' }],
      sight: 'The robot marches through the hatch.',
      who: 'pell',
      pose: 'pleased',
      says: 'Mind the pipes. I shall put the ordinary kettle on.',
    },
  ],
};

export const power: Script = {
  ...UNDERCROFT,
  title: 'Ticking over',
  emblem: 'kettle-running',
  isPowered: true,
  isDark: true,
  music: 'awake-below',
  cast: {
    kettle: KETTLE,
    hatch: HATCH,
    pell: { at: [4.7, 3], faces: 'left' },
    baron: { at: [2.2, 3] },
    robot: { at: [3, 0.3], isOff: true },
  },
  beats: [
    { action: [{ moves: 'r' }], who: 'pell', pose: 'brisk', says: 'It has been in there a long time.' },
    {
      action: [
        [{ sound: 'clang' }, { who: 'kettle', does: 'shake' }],
        [{ sound: 'clang' }, { who: 'kettle', does: 'hop' }],
      ],
      sight: 'In the dark, the reactor coughs, and thinks about it.',
      who: 'kettle',
      says: 'Hm. Hrrm. Hmmmmmmmm.',
    },
    {
      action: [
        [{ who: 'kettle', pose: 'running' }, { lights: true }, { sound: 'secret' }],
        [
          { who: 'baron', does: 'hop' },
          { sound: 'bell', after: 500 },
        ],
      ],
      sight: 'Every light comes on.',
      who: 'baron',
      pose: 'delighted',
      says: 'B flat! There go the baths. And the clocks, striking everything that they missed.',
    },
    {
      action: [
        { who: 'robot', to: [3, 1.8] },
        { who: 'robot', faces: 'left' },
        { who: 'robot', pose: 'bowing' },
      ],
      sight: 'The robot comes out, and bows.',
      who: 'robot',
      says: 'Hip.',
    },
    {
      who: 'pell',
      pose: 'pleased',
      says: 'That will wake the place. Full heat is four decks further down, for those who like that sort of thing.',
    },
    {
      action: [
        { who: 'robot', pose: '' },
        { who: 'robot', to: [2, 2], by: 'leap' },
      ],
      who: 'pell',
      pose: 'pointing',
      says: 'The rest of us have a show to put on. Take the robot up with you: it wants an outing.',
    },
  ],
};

const DUCKS = Array.from({ length: 8 }, (_, index) => `duck${index}`);
const everyDuck = (role: (index: number) => Role) => Object.fromEntries(DUCKS.map((who, index) => [who, { size: 0.7, ...role(index) }]));
const DUCKS_CHEER: Cue[] = [
  ...DUCKS.map((who, index): Cue => ({ who, does: 'hop', after: 60 * index })),
  { sound: 'quack' },
];

export const reactor: Script = {
  ...UNDERCROFT,
  map: UNDERCROFT.map.with(3, '......#'),
  title: 'Lights up',
  emblem: 'baron-sipping',
  isPowered: true,
  music: 'awake-above',
  cast: {
    kettle: { ...KETTLE, pose: 'running' },
    hatch: HATCH,
    pell: { at: [3.5, 2.05], faces: 'left' },
    baron: { at: [1.8, 1] },
    robot: { at: [3, 0.3], isOff: true },
    steam1: { at: [3.8, 0.2], isOff: true, depth: 2 },
    steam2: { at: [3.8, 0.2], isOff: true, depth: 2 },
    ...everyDuck(() => ({ at: [0, 3.1], isOff: true })),
  },
  beats: [
    {
      action: [{ moves: 'r' }, { who: 'kettle', does: 'shake' }],
      who: 'pell',
      pose: 'reading',
      says: 'Full heat. We can be seen from three counties, and two of them have written in.',
    },
    {
      action: [
        { who: 'kettle', does: 'shake' },
        [
          { sound: 'cook' },
          { who: 'kettle', does: 'hop' },
          { who: 'steam1', to: [2.6, -0.2], by: 'glide' },
          { who: 'steam2', to: [3.4, -0.1], by: 'glide', after: 250 },
        ],
      ],
      sight: 'Steam pours from the reactor’s spout.',
      who: 'kettle',
      says: 'Pheeeeeeeeee!',
    },
    { action: [{ who: 'pell', faces: 'right' }], who: 'pell', pose: 'aghast', says: 'It has boiled. It is a kettle.' },
    { who: 'baron', pose: 'sipping', says: 'I did say.' },
    {
      action: [
        DUCKS.map((who, index) => ({ who, to: [5.1 - 0.6 * index, 3.1], by: 'run', after: 130 * index })),
        DUCKS_CHEER,
        { who: 'pell', faces: 'left' },
      ],
      sight: 'Eight ducks file in, and queue.',
      who: 'pell',
      pose: 'pleased',
      says: 'Tea for eleven, then. And for the engineer, the first drop from the good oil can.',
    },
    {
      action: [
        { who: 'robot', to: [3, 1] },
        { who: 'robot', to: [2.2, 2.1] },
        { who: 'robot', does: 'shake' },
      ],
      sight: 'The robot drinks, and sways.',
      who: 'robot',
      says: 'Hic.',
    },
  ],
};

const SPIRITS = { ghost1: [3.2, 0.75], ghost2: [4, 0.9], ghost3: [4.8, 0.75] } as const;
const everySpirit = (cue: (who: string, x: number, y: number) => Cue) =>
  Object.entries(SPIRITS).map(([who, [x, y]]) => cue(who, x, y));
const FIREWORKS = { 'firework-gold': [1.3, 0.1], 'firework-red': [6.9, 0], 'firework-neon': [5.9, 0.9] } as const;

export const climb: Script = {
  title: 'Top of the bill',
  emblem: 'ghost-lifted',
  floor: 1,
  isPowered: true,
  music: 'finale',
  map: ['#########', '#..MMM..#', '#..MMM..#', '@..MMM..#', '#.......#', '#.......#', '#########'],
  legend: { ...FACING_RIGHT, M: 'tower' },
  cast: {
    baron: { at: [6.1, 3.4], faces: 'left' },
    pell: { at: [7.1, 3.8], faces: 'left' },
    robot: { at: [1.2, 4.1] },
    ...Object.fromEntries(Object.entries(SPIRITS).map(([who, at]) => [who, { at }])),
    ...Object.fromEntries(Object.entries(FIREWORKS).map(([who, at]) => [who, { at, isOff: true, depth: -2 }])),
    ...everyDuck((index) => ({ at: [1.9 + 0.72 * index, 5], faces: index < 3 ? 'right' : 'left' })),
  },
  beats: [
    {
      action: [{ moves: 'r' }, DUCKS_CHEER],
      sight: 'On the battlements, eight ducks sit in a row. The ghosts are slumped on top of a tower.',
      who: 'baron',
      pose: 'delighted',
      says: 'Ladies, gentlemen, poultry and the late! For one night only!',
    },
    { who: 'ghost2', says: 'It won’t work. There is nothing to get hold of.' },
    {
      action: [
        { moves: 'r' },
        [
          { moves: 'g', after: 400 },
          ...everySpirit((who) => ({ who, does: 'shake', after: 500 })),
          ...everySpirit((who) => ({ who, pose: 'lifted', after: 1100 })),
          ...everySpirit((who, x, y) => ({ who, to: [x, y - 0.5], by: 'leap', after: 1100 })),
          { who: 'pell', pose: 'aghast', after: 1100 },
        ],
      ],
      sight: 'The strongman takes hold of the tower, and lifts it, ghosts and all.',
      who: 'hero',
      says: 'HUP!',
    },
    {
      action: [
        [
          { sound: 'win' },
          ...everySpirit((who) => ({ who, does: 'hop' })),
          ...Object.keys(FIREWORKS).map((who, index): Cue => ({ who, does: 'appear', after: 220 * index })),
          ...DUCKS_CHEER,
        ],
        { who: 'baron', does: 'hop' },
        [{ who: 'baron', pose: 'amazed' }, { sound: 'hint' }],
      ],
      sight: 'Fireworks. The ghosts cheer. The Baron jumps, and his spectacles drop on to his nose.',
      who: 'baron',
      says: 'My spectacles! “To lift the spirits.” Do you know, I had been thinking of a song.',
    },
    { who: 'pell', pose: 'pleased', says: 'Four days. And the spirits are lifted, so I suppose that we must pay him.' },
    {
      action: [
        { who: 'robot', to: [1.2, 5] },
        [{ sound: 'quack' }, { who: 'duck0', to: [1.25, 4.35], by: 'leap' }],
        [...DUCKS_CHEER, ...everySpirit((who) => ({ who, does: 'hop' }))],
      ],
      sight: 'The robot lifts one duck.',
      who: 'duck0',
      says: 'Quack!',
    },
    {
      who: 'pell',
      pose: 'dry',
      says: 'And that gets the bigger cheer. Put the tower back where you found it, please.',
    },
  ],
};
