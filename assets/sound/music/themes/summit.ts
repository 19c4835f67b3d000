import { calliope, celesta, harp, horn, organ, pizzicato, timpani, tuba } from '../../synth/instruments';
import { backing, HALL, lead, type Strain, type Theme } from '../score';

const heave: Strain = {
  melody: `
    G4 F#4 G4 Eb5 | - - C5 . | Ab4 G4 Ab4 F5 | - - C5 . |
    Bb4 A4 Bb4 G5 | Ab5 - Eb5 C5 | D5 - F#5 A5 | G5 - - .`,
  chords: 'Cm | Cm | Fm | Fm | Eb | Ab | D7 | G7',
};

const aloft: Strain = {
  melody: `
    G4 F#4 G4 E5 | - - C5 E5 | A5 - F5 A5 | G5 - E5 C5 |
    Ab4 C5 Eb5 Ab5 | Bb4 D5 F5 Bb5 | G5 - E5 G5 | D5 - B4 .`,
  chords: 'C | C | F | C | Ab | Bb | C | G7',
};

const tread = backing(tuba, 'F2', 'r . f r', -5);
const drums = backing(timpani, 'F2', 'r . . . . . f f', -11);
const sinews = backing(pizzicato, 'G3', '0 1 2 1 0 1 2 1', -8);
const wind = backing(harp, 'G3', '0 1 2 3 4 3 2 1', -9);

/** The finale. The motif strains upwards in C minor, a step at a time, and comes out on top in the major. */
export const summit: Theme = {
  barSeconds: 1.45,
  room: HALL,
  passages: [
    [heave, lead(horn, -1), tread, sinews],
    [heave, lead(calliope), tread, sinews, drums],
    [aloft, lead(horn), tread, wind, backing(organ, 'E3', 'c', -11)],
    [heave, lead(celesta), lead(horn, -1, -5), tread, sinews],
    [aloft, lead(calliope), lead(horn, -1, -6), tread, wind, drums],
  ],
};
