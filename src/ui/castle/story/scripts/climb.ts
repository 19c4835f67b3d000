// On the way back up, with the lights on.
import type { Script } from '../../../../presenter/story/script';
import { FACING_RIGHT } from './marks';

export const wages: Script = {
  title: 'Back pay',
  emblem: 'pell-pleased',
  floor: 8,
  isPowered: true,
  music: 'awake-below',
  map: ['#######', '#....<#', '@.....#', '.......', '#######'],
  legend: FACING_RIGHT,
  cast: {
    baron: { at: [2.3, 1] },
    pell: { at: [4.7, 2], faces: 'left', pose: 'pleased' },
    ghost: { at: [3.2, 2] },
    robot: { at: [0, 3], isOff: true },
    duck: { at: [6, 3], size: 0.75, isOff: true },
    hammer: { at: [6, 2.55], size: 0.6, isOff: true, depth: 1 },
  },
  beats: [
    {
      action: [[{ moves: 'r' }, { who: 'robot', to: [1.6, 2.9] }]],
      who: 'baron',
      pose: 'delighted',
      says: 'Lights! Heat! And the ghosts have all booked seats for the show.',
    },
    { who: 'ghost', says: 'At the back. We don’t expect much.' },
    { who: 'baron', pose: 'peering', says: 'But Mrs Pell, if you are here, who is minding the kettle?' },
    { who: 'pell', says: 'The man who winds the clocks. He owes me nineteen years.' },
    {
      action: [
        [
          { who: 'duck', to: [3.4, 3] },
          { who: 'hammer', to: [3.4, 2.55] },
        ],
        { sound: 'quack' },
      ],
      sight: 'A duck trudges in, under a large hammer.',
      who: 'pell',
      pose: 'dry',
      says: 'Your break is at ten past four. It is no longer always ten past four.',
    },
  ],
};

export const rehearsal: Script = {
  title: 'The rehearsal',
  emblem: 'robot-bowing',
  floor: 5,
  isPowered: true,
  music: 'awake-below',
  map: ['#######', '#....<#', '#.....#', '#@H...#', '#######'],
  legend: FACING_RIGHT,
  cast: { baron: { at: [2.2, 1] }, pell: { at: [3.9, 1], faces: 'left' }, robot: { at: [5, 3], faces: 'left' } },
  beats: [
    { who: 'baron', pose: 'delighted', says: 'A rehearsal! Let us see what the new partner can do with a weight.' },
    {
      action: [
        { who: 'robot', to: [2.8, 3], by: 'run' },
        [{ sound: 'clang' }, { who: 'robot', pose: 'bowing' }, { who: 'robot', does: 'shake' }],
      ],
      sight: 'The robot heaves at the weight, which stays where it is.',
      who: 'robot',
      says: 'Hip. Hip…',
    },
    { who: 'baron', pose: 'vague', says: 'Hooray?' },
    {
      action: [
        { who: 'robot', to: [2, 2.35], by: 'leap' },
        { who: 'robot', faces: 'right' },
        { who: 'robot', does: 'shake' },
        [{ moves: 'rr' }, { who: 'robot', to: [4, 2.35], by: 'run' }],
        { who: 'robot', does: 'hop' },
      ],
      sight: 'It climbs on top and points. The strongman quietly pushes them both across the room.',
      who: 'baron',
      pose: 'delighted',
      says: 'Astonishing! And the big fellow hardly got in the way at all.',
    },
    { who: 'pell', pose: 'dry', says: 'I shall have the posters altered.' },
    { action: [{ moves: 'e' }], who: 'hero', says: 'Hmp.' },
  ],
};

export const nerves: Script = {
  title: 'Five minutes',
  emblem: 'pell-pointing',
  floor: 2,
  isPowered: true,
  music: 'awake-above',
  map: ['#######', '#....<#', '#..@$.#', '#.....#', '#######'],
  legend: FACING_RIGHT,
  cast: { pell: { at: [5, 1], isOff: true }, baron: { at: [5, 3], faces: 'left' }, robot: { at: [1, 3] } },
  beats: [
    {
      action: [{ who: 'pell', to: [4, 1] }],
      who: 'pell',
      pose: 'reading',
      says: 'Five minutes. It is a full house: the ghosts, eight ducks and Cook.',
    },
    {
      action: [{ moves: 'gllg' }],
      sight: 'The strongman backs into a corner, and hides behind a box.',
      who: 'hero',
      says: '(hup)',
    },
    { who: 'baron', pose: 'vague', says: 'Nerves. It is the ducks. They have seen everything.' },
    { action: [{ who: 'robot', does: 'hop' }], who: 'robot', says: 'Hip. Hip hip.' },
    {
      who: 'pell',
      pose: 'brisk',
      says: 'Quite so. You have moved everything in this castle but the castle. Up you go.',
    },
    { action: [{ moves: 'grrg' }], sight: 'He comes out, and looks hard at the walls.', who: 'hero', says: '…Hup!' },
    { who: 'baron', pose: 'shifty', says: 'Oh dear. I think that you have given him an idea.' },
  ],
};
