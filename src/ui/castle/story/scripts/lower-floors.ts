// From the Armoury to the foot of the Crypt.
import type { Script } from '../../../../presenter/story/script';
import { FACING_RIGHT } from './marks';

export const keys: Script = {
  title: 'The keys',
  emblem: 'baron-shifty',
  floor: 5,
  map: ['#######', '#....>#', '#.@T..#', '#H1...#', '#######'],
  legend: { ...FACING_RIGHT, 1: { kind: 'box', contents: { kind: 'box', contents: { kind: 'key-red' } } } },
  cast: { baron: { at: [3.6, 1], faces: 'left' }, pell: { at: [5, 2.4], faces: 'left' } },
  beats: [
    { who: 'baron', pose: 'vague', says: 'I was forever losing keys, so I put each one in a box.' },
    { who: 'pell', pose: 'dry', says: 'Tell him about the nails.' },
    { who: 'baron', pose: 'delighted', says: 'Then I nailed the boxes shut, so as not to lose the lids!' },
    {
      action: [{ moves: 'geg' }],
      sight: 'The strongman smashes a box with a hammer. Inside is another box.',
      who: 'hero',
      says: 'Hup?',
    },
    { who: 'baron', pose: 'shifty', says: 'I was forever losing boxes.' },
    {
      action: [{ moves: 'geg' }],
      sight: 'He smashes that too, and finds a key.',
      who: 'pell',
      pose: 'pointing',
      says: 'At last. That is the key to the cupboard where we keep the hammer.',
    },
  ],
};

export const kettle: Script = {
  title: 'The kettle',
  emblem: 'pell-reading',
  floor: 6,
  map: ['#######', '#....>#', '@.....#', '#.....#', '#######'],
  legend: FACING_RIGHT,
  cast: {
    pell: { at: [5, 2.3], faces: 'left' },
    baron: { at: [2.4, 1] },
    coin: { at: [3.4, 1.9], size: 0.6 },
    receipt: { at: [4.5, 2.8], isOff: true },
  },
  beats: [
    {
      action: [{ moves: 'r' }],
      sight: 'The treasury holds one coin.',
      who: 'pell',
      pose: 'pointing',
      says: 'This was the treasure. It left in eleven carts, and one very large parcel came back.',
    },
    { who: 'baron', pose: 'shifty', says: 'It is a kettle.' },
    {
      action: [{ sound: 'read' }, { who: 'receipt', does: 'appear' }, { who: 'receipt', pose: 'long', after: 200 }],
      sight: 'A receipt unrolls across the floor.',
      who: 'pell',
      pose: 'reading',
      says: 'I have found the receipt. Why does a kettle need a terminal?',
    },
    { who: 'baron', says: 'It is a very good kettle.' },
    {
      action: [{ sound: 'read' }, { who: 'receipt', pose: 'longer' }, { who: 'receipt', does: 'shake' }],
      sight: 'It unrolls as far as the wall.',
      who: 'pell',
      pose: 'aghast',
      says: '“Item: lead apron. Item: second lead apron, for running away in.”',
    },
    {
      action: [{ sound: 'coin' }, { who: 'coin', does: 'hop' }],
      who: 'baron',
      pose: 'delighted',
      says: 'And look, there was change!',
    },
  ],
};

export const robot: Script = {
  title: 'The engineer',
  emblem: 'poster',
  floor: 7,
  map: ['#######', '#....>#', '#@....#', '.......', '#######'],
  legend: FACING_RIGHT,
  cast: {
    pell: { at: [2.2, 1] },
    baron: { at: [3.8, 1], faces: 'left' },
    robot: { at: [0, 3], isOff: true },
    poster: { at: [4.9, 2.3], isOff: true },
  },
  beats: [
    {
      action: [{ who: 'robot', to: [6, 3], by: 'run', exits: true, after: 400 }],
      sight: 'A little wind-up robot dashes through the kitchen.',
      who: 'pell',
      pose: 'aghast',
      says: 'That is the third time. Cook is lying down.',
    },
    {
      who: 'baron',
      pose: 'delighted',
      says: 'My engineer! No grown man fits between the kettle’s pipes, so I built someone who does.',
    },
    {
      action: [
        { who: 'robot', to: [3, 3], by: 'run' },
        { who: 'robot', to: [2.1, 2.1] },
      ],
      sight: 'It comes back, and stands nose to nose with the strongman.',
      who: 'hero',
      says: 'Hup?',
    },
    { action: [{ who: 'robot', does: 'hop' }], who: 'robot', says: 'Hip!' },
    {
      action: [{ sound: 'read' }, { who: 'poster', does: 'appear' }],
      sight: 'The Baron shows a poster of the strongman.',
      who: 'baron',
      pose: 'vague',
      says: 'I had only a circus poster to go by.',
    },
    { who: 'pell', pose: 'dry', says: 'That explains the moustache.' },
    {
      action: [
        { who: 'robot', to: [4, 2] },
        { who: 'robot', pose: 'spent' },
        { who: 'robot', does: 'shake' },
        [
          { who: 'robot', to: [5, 1], by: 'leap', exits: true },
          { who: 'baron', faces: 'right' },
        ],
        { sound: 'clang' },
        { sound: 'clang', after: 300 },
      ],
      sight: 'The robot runs down, and falls down the stairs.',
      who: 'baron',
      pose: 'peering',
      says: 'He has run down. In both senses. We shall find him at the bottom.',
    },
  ],
};

export const spectacles: Script = {
  title: 'Tuesday',
  emblem: 'baron-peering',
  floor: 8,
  isDark: true,
  map: ['#######', '#....>#', '@.....#', '#.....#', '#######'],
  legend: FACING_RIGHT,
  cast: {
    pell: { at: [4.7, 2], faces: 'left' },
    baron: { at: [3.2, 2] },
    glint: { at: [3.05, 1.4], isOff: true, depth: 2 },
    ghost1: { at: [2.4, 3.4], isOff: true },
    ghost2: { at: [4, 3.4], isOff: true },
  },
  beats: [
    { action: [{ moves: 'r' }], who: 'pell', pose: 'brisk', says: 'Tuesday, my lord. From the beginning.' },
    {
      who: 'baron',
      pose: 'vague',
      says: 'I dropped my spectacles. So I switched off the kettle, to listen for where they had landed.',
    },
    { who: 'pell', pose: 'dry', says: 'And why did you not switch it on again?' },
    { who: 'baron', pose: 'shifty', says: 'It had gone dark. I could not find the switch. Not without my spectacles.' },
    {
      action: [
        [
          { who: 'ghost1', to: [2.4, 2.8], by: 'glide' },
          { who: 'ghost2', to: [4, 2.8], by: 'glide' },
        ],
        [{ sound: 'hint' }, { who: 'glint', does: 'appear' }],
        { moves: 'r' },
      ],
      sight: 'The spectacles glint on top of his head. Even the ghosts come to look.',
      who: 'hero',
      says: 'Hup. Hup. Up.',
    },
    { who: 'pell', pose: 'pointing', says: 'No. Nobody is to tell him. I want to see how long it takes.' },
  ],
};
