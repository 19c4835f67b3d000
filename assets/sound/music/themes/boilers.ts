import { accordion, anvil, clarinet, horn, marimba, pizzicato, tuba, woodblock } from '../../synth/instruments';
import { backing, lead, type Strain, TENT, type Theme } from '../score';

const stoking: Strain = {
  melody: `
    A4 G#4 A4 F5 | - D5 A4 . | Bb4 A4 Bb4 G5 | - D5 Bb4 . |
    A4 C#5 E5 G5 | F5 E5 D5 F5 | E5 D5 B4 G#4 | A4 . E4 . |
    A4 G#4 A4 F5 | - D5 C5 . | Bb4 D5 G5 Bb5 | A5 - F5 D5 |
    G5 F5 D5 Bb4 | A4 C#5 E5 C#5 | D5 . A4 . | D5 - . .`,
  chords: 'Dm | Dm | Gm | Gm | A7 | Dm | E7 | A7 | Dm | D7 | Gm | Dm | Gm | A7 | Dm | Dm',
};

const steam: Strain = {
  melody: `
    F4 A4 C5 F5 | E5 - C5 . | G4 Bb4 C5 E5 | F5 - C5 . |
    Bb4 D5 F5 Bb5 | A5 - F5 . | G5 F5 D5 B4 | C5 - - . |
    F4 A4 C5 F5 | F#5 - D5 . | G4 Bb4 D5 G5 | G#5 - E5 . |
    A5 F5 D5 F5 | G5 D5 Bb4 D5 | C#5 E5 G5 E5 | C#5 . A4 .`,
  chords: 'F | C7 | C7 | F | Bb | F | G7 | C7 | F | D7 | Gm | E7 | Dm | Gm | A7 | A7',
};

const piston = backing(tuba, 'F2', 'r . f .', -4);
const valves = backing(accordion, 'G3', '. c . c', -9);
const rods = backing(marimba, 'A3', '0 2 1 2 0 2 1 2', -9);
const clank = backing(anvil, 'D5', '. . . . | . . x .', -19);
const tappet = backing(woodblock, 'A5', '. x . x', -19);

/** The lower half of the castle, awake: a polka for pistons in D minor, whose second strain climbs. */
export const boilers: Theme = {
  barSeconds: 0.9,
  room: TENT,
  passages: [
    [stoking, lead(clarinet), piston, valves, clank],
    [steam, lead(accordion), piston, backing(pizzicato, 'G3', '. c . c'), tappet],
    [stoking, lead(accordion), lead(horn, -1, -7), piston, rods, clank],
    [steam, lead(clarinet), lead(marimba, 0, -6), piston, valves, tappet],
  ],
};
