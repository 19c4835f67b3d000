import { celesta, clarinet, flute, marimba, musicBox, pizzicato, woodblock } from '../../synth/instruments';
import { backing, lead, type Strain, TENT, type Theme } from '../score';

const escapement: Strain = {
  melody: `
    E5 D#5 E5 . C6 - A5 | E5 . C5 . A4 B4 C5 | F5 E5 F5 . A5 - F5 | E5 . B4 . G#4 - . |
    E5 D#5 E5 . C6 - A5 | A5 . F5 . C5 D5 E5 | D#5 . F#5 . A5 F#5 D#5 | E5 - - . . . .`,
  chords: 'Am | Am | Dm | E7 | Am | F | B7 | E',
};

const chimes: Strain = {
  melody: `
    G5 - E5 - C5 - - | D5 - G4 - B4 - - | A4 - D5 - F5 E5 D5 | E5 - - - . . . |
    A5 - F5 - C5 - - | E5 - G5 - C5 - - | D5 - F5 - A4 B4 C5 | B4 - - - . . .`,
  chords: 'C | G | Dm | Am | F | C | Dm | E7',
};

const tick = backing(woodblock, 'A5', 'x . . . x . .', -17);
const tock = backing(woodblock, 'E5', '. . x . . . x', -18);
const weight = backing(pizzicato, 'A2', 'r . f . r . .', -5);
const cogs = backing(marimba, 'A3', '0 2 1 2 0 1 2', -8);

/** A music box in A minor, in seven-eight: a wheel with a tooth missing. */
export const clockworks: Theme = {
  barSeconds: 1.89,
  room: TENT,
  passages: [
    [escapement, lead(musicBox), weight, backing(marimba, 'A3', '. 1 . 2 . 1 .', -8), tick, tock],
    [chimes, lead(celesta), weight, cogs, tick],
    [escapement, lead(clarinet, -1), weight, backing(musicBox, 'A4', '. 2 . 1 . 2 3', -8), tick, tock],
    [chimes, lead(musicBox), lead(flute, -1, -6), weight, cogs, tock],
  ],
};
