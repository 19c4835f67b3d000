// The foot of the descent, the reactor's two milestones, and the show.
import type { Cue, Gait, Role, Script, Trick } from '../../../../presenter/story/script';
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
      says: 'That will wake the place. Full heat is seven decks down, if you like that sort of thing.',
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
const everyDuck = (role: (index: number) => Role) =>
  Object.fromEntries(DUCKS.map((who, index) => [who, { size: 0.7, ...role(index) }]));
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

/** How far along the tower's top each ghost sits, and how far above its foot that is. */
const SPIRITS = { ghost1: -0.75, ghost2: 0, ghost3: 0.75 };
const PARAPET = 2.4;
const everySpirit = (cue: (who: string, along: number) => Cue) =>
  Object.entries(SPIRITS).map(([who, along]) => cue(who, along));
const spiritsDo = (does: Trick) => everySpirit((who) => ({ who, does }));
/** The tower goes to a spot, with the ghosts on it. */
const towerTo = (x: number, y: number, by: Gait): Cue[] => [
  { who: 'turret', to: [x, y], by },
  ...everySpirit((who, along) => ({ who, to: [x + along, y - PARAPET], by })),
];
const TOWER_AT = [2.1, 4] as const;
const FIREWORKS = { 'firework-gold': [1.5, 0.5], 'firework-red': [6.8, 0.3], 'firework-neon': [6.1, 1.5] } as const;

export const climb: Script = {
  title: 'Top of the bill',
  emblem: 'ghost-lifted',
  floor: 1,
  isPowered: true,
  hasStandIn: true,
  music: 'finale',
  map: ['#########', '#......<#', '#.......#', '#.......#', '#...@...#', '#.......#', '#########'],
  cast: {
    strongman: { at: [7, 1], isOff: true, depth: 0.5 },
    footing: { at: TOWER_AT, depth: -9 },
    turret: { at: TOWER_AT },
    baron: { at: [5.9, 3.6], faces: 'left' },
    pell: { at: [7.1, 3.25], faces: 'left' },
    robot: { at: [7, 1], isOff: true },
    ...Object.fromEntries(
      Object.entries(SPIRITS).map(([who, along]) => [
        who,
        { at: [TOWER_AT[0] + along, TOWER_AT[1] - PARAPET], depth: 3 },
      ]),
    ),
    ...Object.fromEntries(Object.entries(FIREWORKS).map(([who, at]) => [who, { at, isOff: true, depth: -2 }])),
    ...everyDuck((index) => ({ at: [1.1 + 0.68 * index, 5.05], faces: index < 4 ? 'right' : 'left' })),
  },
  beats: [
    {
      action: [
        [
          { who: 'strongman', to: [4.4, 2.2] },
          { who: 'robot', to: [5.4, 2.2], after: 500 },
        ],
        { who: 'strongman', to: [4.3, 3.9] },
        [{ who: 'strongman', pose: 'flexing' }, ...DUCKS_CHEER],
      ],
      sight:
        'The strongman comes out on the battlements, before eight ducks. The ghosts are slumped on top of a tower.',
      who: 'baron',
      pose: 'delighted',
      says: 'Ladies, gentlemen, poultry and the late! For one night only!',
    },
    { who: 'ghost3', says: 'It won’t work. There is nothing to get hold of.' },
    {
      action: [
        { who: 'strongman', to: [3.75, 3.9] },
        { who: 'strongman', pose: 'heaving' },
        [{ who: 'strongman', does: 'shake' }, { sound: 'push-heavy' }],
        [{ who: 'strongman', does: 'shake' }, { who: 'turret', does: 'shake' }, ...spiritsDo('shake')],
      ],
      sight: 'He gets hold of the tower.',
      who: 'pell',
      pose: 'aghast',
      says: 'That is load-bearing.',
    },
    {
      action: [
        [{ sound: 'tower-heave', bank: 'climb' }, { who: 'turret', does: 'shake' }, ...spiritsDo('shake')],
        [
          ...towerTo(4, 2.85, 'leap'),
          { who: 'strongman', to: [4, 3.9], by: 'glide' },
          { who: 'strongman', pose: 'straining' },
        ],
        [
          { sound: 'tower-thud', bank: 'climb' },
          { who: 'strongman', does: 'shake' },
          { who: 'turret', does: 'shake' },
        ],
        [
          ...towerTo(4, 2.74, 'glide'),
          { who: 'strongman', pose: 'pressing' },
          ...everySpirit((who) => ({ who, pose: 'lifted' })),
        ],
        [
          { sound: 'win' },
          ...spiritsDo('hop'),
          ...Object.keys(FIREWORKS).map((who, index): Cue => ({ who, does: 'appear', after: 220 * index })),
          ...DUCKS_CHEER,
        ],
      ],
      sight: 'He lifts it over his head, ghosts and all. Fireworks. The ghosts cheer.',
      who: 'strongman',
      says: 'HUP, HUP AND HUP!',
    },
    {
      action: [{ who: 'baron', does: 'hop' }, [{ who: 'baron', pose: 'amazed' }, { sound: 'hint' }]],
      sight: 'The Baron jumps for joy, and his spectacles drop on to his nose.',
      who: 'baron',
      says: 'My spectacles! “To lift the spirits.” Do you know, I had been thinking of a song.',
    },
    {
      who: 'pell',
      pose: 'pleased',
      says: 'Four days, that took him. And the spirits are lifted, so I suppose that we must pay.',
    },
    {
      action: [
        { who: 'robot', to: [5.2, 4.3], by: 'run' },
        { who: 'robot', to: [6.7, 5], by: 'run' },
        [{ sound: 'quack' }, { who: 'robot', faces: 'left' }, { who: 'duck7', to: [6.7, 4.35], by: 'leap' }],
        [...DUCKS_CHEER, ...spiritsDo('hop')],
      ],
      sight: 'The robot lifts one duck.',
      who: 'baron',
      says: 'Oh, bravo! Now that is strength.',
    },
  ],
};
