import { clarinet, doubleBass, guitar, marimba, vibraphone, woodblock } from '../../synth/instruments';
import { backing, lead, type Strain, TENT, type Theme } from '../score';

const stacking: Strain = {
  melody: `
    C5 - B4 C5 - . A5 - - F5 - - | F#5 D5 . A4 | Bb4 - A4 Bb4 - . F5 - - D5 - - | E5 C5 . . |
    C5 - B4 C5 - . A5 - - Eb5 - - | D5 F5 Db5 Bb4 | A4 - C5 . . A4 G4 - - E4 - - | F4 - . .`,
  chords: 'F6 | D7 | Gm7 | C7 | F F7 | Bb Bbm | F C7 | F6',
};

const tallying: Strain = {
  melody: `
    . E5 C#5 A4 | D5 - E5 F5 - - . . . . . . | . G5 E5 C#5 | D5 - A4 F4 - - . . . . . . |
    B4 D5 F5 - | E5 - D5 B4 - - G4 - - . . . | Bb4 D5 F5 D5 | E5 - G4 .`,
  chords: 'A7 | Dm | A7 | Dm | G7 | G7 | Gm7 | C7',
};

const walk = backing(doubleBass, 'E2', 'r - f - | r 1 f 1', -4);
const comp = backing(guitar, 'F3', '. . c . . . c .', -8);

/** An unhurried shuffle in F for marimba and bass. */
export const storeroom: Theme = {
  barSeconds: 2.5,
  room: TENT,
  passages: [
    [stacking, lead(marimba), walk, comp],
    [tallying, lead(clarinet, -1), walk, comp],
    [stacking, lead(vibraphone), walk, comp, backing(woodblock, 'F5', '. . . x . . . . . x . x', -19)],
  ],
};
