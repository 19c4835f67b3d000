// From the front door to the foot of the Clockworks. A scene is played on the floor that he is leaving.
import type { Script } from '../../../../presenter/story/script';
import { FACING_RIGHT } from './marks';

export const welcome: Script = {
  title: 'The show is off',
  emblem: 'pell-brisk',
  floor: 1,
  map: ['#######', '#....>#', '@.....#', '#.H...#', '#######'],
  legend: FACING_RIGHT,
  cast: { pell: { at: [5, 1], isOff: true }, baron: { at: [5, 1], isOff: true } },
  beats: [
    {
      action: [[{ moves: 'r' }, { who: 'pell', to: [4, 1.2] }]],
      sight: 'Mrs Pell, the steward, comes up the stairs with a lantern.',
      who: 'pell',
      pose: 'brisk',
      says: 'You will be the strongman. The show is off. Every light in the castle went out on Tuesday.',
    },
    {
      action: [
        { who: 'baron', to: [5, 2.4] },
        { who: 'baron', to: [2.9, 3] },
      ],
      sight: 'The Baron gropes his way in, with his spectacles on his head, and greets an iron weight.',
      who: 'baron',
      pose: 'delighted',
      says: 'My dear fellow! I booked you to lift the spirits. How solid you look!',
    },
    { who: 'pell', pose: 'dry', says: 'That is a weight, my lord. The Baron has mislaid his spectacles.' },
    {
      action: [{ who: 'baron', pose: 'peering' }],
      who: 'pell',
      pose: 'pointing',
      says: 'Whatever has stopped is nine floors down, and there is something heavy in front of every door.',
    },
    {
      action: [
        { moves: 'dr' },
        [{ who: 'baron', to: [5, 3], by: 'leap', after: -230 }, { moves: 'r' }],
        { who: 'baron', faces: 'left' },
      ],
      sight: 'The strongman shoves the weight across the room. The Baron jumps clear.',
      who: 'hero',
      says: 'Hup.',
    },
    {
      action: [{ who: 'baron', pose: 'delighted' }],
      who: 'pell',
      pose: 'dry',
      says: 'You will do. No lights, no show; no show, no fee. I shall go ahead and leave notes.',
    },
  ],
};

export const booking: Script = {
  title: 'The booking',
  emblem: 'ghost',
  floor: 1,
  map: ['#######', '#....>#', '#@....#', '#.....#', '#######'],
  legend: FACING_RIGHT,
  cast: {
    baron: { at: [3, 1], faces: 'left', pose: 'reading' },
    pell: { at: [5, 2], faces: 'left' },
    ghost: { at: [3, 2.9], isOff: true },
  },
  beats: [
    { who: 'baron', says: '“Wanted: one strongman, Saturday, to lift the spirits.” I wrote it myself.' },
    {
      action: [{ sound: 'ghost' }, { who: 'ghost', to: [3, 2.1], by: 'glide' }],
      sight: 'A ghost seeps out of the floor, and lies there.',
      who: 'pell',
      pose: 'pointing',
      says: 'He meant the ghosts. They have been getting low.',
    },
    { who: 'ghost', says: 'Woo, I suppose.' },
    {
      action: [{ moves: 'rg' }, [{ moves: 'rr' }, { who: 'ghost', does: 'shake' }], { moves: 'qq' }],
      sight: 'The strongman tries to pick it up, and walks straight through it.',
      who: 'hero',
      says: 'Hup?',
    },
    {
      action: [{ who: 'ghost', to: [3, 2.9], by: 'glide', exits: true }],
      who: 'pell',
      pose: 'dry',
      says: 'There is nothing to get hold of. Did nobody tell you? I have had your tent pitched, too.',
    },
    {
      who: 'baron',
      pose: 'delighted',
      says: 'And he packed his best leotard! Never mind. Start with the furniture, and work up to it.',
    },
  ],
};

const CHOIR = ['portrait1', 'portrait2', 'portrait3'];

export const hum: Script = {
  title: 'The hum',
  emblem: 'portrait-singing',
  floor: 2,
  map: ['#######', '#.....#', '@.....#', '#....>#', '#######'],
  legend: FACING_RIGHT,
  cast: {
    pell: { at: [5, 1.2], faces: 'left' },
    baron: { at: [3.7, 1], faces: 'left' },
    portrait1: { at: [2.1, 2.7] },
    portrait2: { at: [3, 2.7] },
    portrait3: { at: [3.9, 2.7], faces: 'left' },
  },
  beats: [
    {
      action: [{ moves: 'r' }],
      sight: 'Mrs Pell and the Baron are shouting, beside three portraits.',
      who: 'pell',
      pose: 'loud',
      says: 'FOR FORTY YEARS THIS CASTLE HUMMED. IN B FLAT.',
    },
    { who: 'baron', pose: 'delighted', says: 'THE PORTRAITS LEARNED TO HARMONISE!' },
    {
      action: CHOIR.flatMap((who) => [{ who, pose: 'singing' }, { sound: 'goal' }, { who, does: 'hop' }]),
      who: 'portrait2',
      says: 'Mmm. Mmmm. Mmmmm.',
    },
    { who: 'pell', says: 'ON TUESDAY IT STOPPED, AND WE ALL FOUND OUT THAT WE HAD BEEN…' },
    {
      action: [
        CHOIR.map((who) => ({ who, does: 'shake' })),
        [
          { who: 'portrait3', does: 'topple' },
          { who: 'portrait2', faces: 'left' },
          { who: 'portrait2', does: 'topple', after: 140 },
          { sound: 'smash', after: 260 },
        ],
      ],
      sight: 'The noise knocks two portraits over.',
      who: 'pell',
      pose: 'aghast',
      says: '…shouting. I beg your pardon.',
    },
    {
      action: [{ who: 'baron', faces: 'right' }],
      who: 'baron',
      pose: 'vague',
      says: 'Is that your voice, Mrs Pell? How nice. I had often wondered.',
    },
  ],
};

export const baths: Script = {
  title: 'The baths',
  emblem: 'bather-delighted',
  floor: 3,
  map: ['#######', '#.....#', '@.H~~~#', '#..~~~#', '#######'],
  legend: FACING_RIGHT,
  cast: {
    pell: { at: [2.2, 1] },
    bather: { at: [4.3, 2.25], faces: 'left' },
    duck1: { at: [3.1, 2.9], size: 0.75, depth: 2 },
    duck2: { at: [5.1, 2.9], size: 0.75, faces: 'left' },
  },
  beats: [
    {
      action: [{ moves: 'r' }],
      sight: 'The Baron sits in the bath in his dressing gown, with two ducks.',
      who: 'bather',
      pose: 'delighted',
      says: 'I built the baths for the ducks, you know. People may use them on Sundays.',
    },
    { who: 'pell', pose: 'brisk', says: 'They are stone cold. What used to warm them, my lord?' },
    { who: 'bather', pose: 'shifty', says: 'Geology.' },
    { who: 'pell', pose: 'pointing', says: 'It comes up a pipe. The pipe has your initials on it.' },
    { action: [{ who: 'bather', does: 'shake' }], who: 'bather', says: 'Local geology.' },
    {
      action: [
        { moves: 'r' },
        [{ sound: 'quack' }, { who: 'duck1', to: [4.3, 1.47], by: 'leap' }, { who: 'duck2', does: 'hop' }],
      ],
      sight: 'The strongman tips a weight into the bath. The wave puts a duck on the Baron’s head.',
      who: 'duck1',
      says: 'Quack.',
    },
    {
      action: [{ who: 'pell', pose: 'dry' }],
      who: 'bather',
      pose: 'delighted',
      says: 'What a good point. Let us all talk about that instead.',
    },
  ],
};

export const clocks: Script = {
  title: 'The clocks',
  emblem: 'clock',
  floor: 4,
  map: ['#######', '#.....#', '@.H...#', '#....>#', '#######'],
  legend: FACING_RIGHT,
  cast: {
    pell: { at: [3.4, 1] },
    baron: { at: [1.6, 1] },
    clock: { at: [4.9, 2] },
    duck: { at: [4.9, 2.05], size: 0.75, isOff: true },
    coin1: { at: [4.9, 2.05], size: 0.6, isOff: true },
    coin2: { at: [4.9, 2.05], size: 0.6, isOff: true },
  },
  beats: [
    {
      action: [{ moves: 'r' }],
      who: 'pell',
      pose: 'pointing',
      says: 'Ten past four, every one of them. I shall have words with the man who winds the clocks.',
    },
    { who: 'baron', pose: 'vague', says: 'Oh, nobody winds them. It comes up through the floor.' },
    {
      action: [{ who: 'pell', faces: 'left' }],
      who: 'pell',
      pose: 'aghast',
      says: 'I have been paying him for nineteen years. I leave it in the clock.',
    },
    {
      action: [
        { moves: 'rr' },
        [{ sound: 'bell' }, { who: 'clock', does: 'shake' }, { who: 'pell', faces: 'right' }],
        { who: 'clock', pose: 'open' },
        [
          { sound: 'coin' },
          { who: 'coin1', to: [2.2, 3], by: 'leap' },
          { who: 'coin2', to: [4.1, 3.05], by: 'leap', after: 120 },
          { who: 'duck', to: [3.15, 3], by: 'leap', after: 420 },
        ],
        { sound: 'quack' },
      ],
      sight: 'The strongman bumps the clock with a weight. Out fall some coins, and a duck.',
      who: 'duck',
      says: 'Quack.',
    },
    { who: 'pell', pose: 'reading', says: 'I did think that he had a very webbed signature.' },
    { who: 'baron', pose: 'delighted', says: 'And never a day off sick!' },
  ],
};
