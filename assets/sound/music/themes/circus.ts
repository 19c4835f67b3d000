import { calliope, clarinet, horn, musicBox, pizzicato, tuba } from '../../synth/instruments';
import { backing, lead, type Strain, TENT, type Theme } from '../score';

const march: Strain = {
  melody: `
    G4 F#4 G4 E5 | - C5 G4 . | A4 G#4 A4 F5 | - C5 A4 . |
    G4 B4 D5 F5 | E5 D#5 E5 C5 | D5 C#5 D5 A4 | B4 . G4 . |
    G4 F#4 G4 E5 | - C5 Bb4 . | A4 C5 F5 A5 | Ab5 - F5 C5 |
    E5 G5 E5 C5 | D5 F5 D5 B4 | C5 . G4 . | C5 - . .`,
  chords: 'C | C | F | F | G7 | C | D7 | G7 | C | C7 | F | Fm | C | G7 | C | C',
};

const trio: Strain = {
  melody: `
    C5 - B4 C5 | A5 - F5 - | E5 - D5 C5 | G4 - - . |
    Bb4 - A4 Bb4 | G5 - E5 - | D5 C5 A4 C5 | F5 - - . |
    F5 - D5 Bb4 | F5 - D5 B4 | C5 - F5 A5 | F#5 - D5 - |
    D5 E5 F5 D5 | A4 C5 F#5 - | G5 F5 E5 D5 | B4 . G4 .`,
  chords: 'F | F | C7 | C7 | C7 | C7 | F | F | Bb | G7 | F | D7 | Dm | D7 | G7 | G7',
};

const oom = backing(tuba, 'F2', 'r . f .', -4);
const pah = backing(calliope, 'G3', '. c . c', -8);

/** The title's waltz, turned into the march that he enters the ring to. */
export const circus: Theme = {
  barSeconds: 0.9,
  room: TENT,
  passages: [
    [march, lead(calliope), oom, pah],
    [trio, lead(clarinet), oom, backing(pizzicato, 'G3', '. c . c')],
    [march, lead(calliope), lead(musicBox, 1, -8), oom, pah, backing(horn, 'E3', '1', -11)],
    [trio, lead(calliope), lead(horn, -1, -7), oom, pah],
  ],
};
