import {
  anvil,
  clarinet,
  doubleBass,
  harp,
  horn,
  organ,
  pizzicato,
  timpani,
  vibraphone,
} from '../../synth/instruments';
import { backing, lead, type Strain, type Theme, VAULT } from '../score';

const descent: Strain = {
  melody: `
    C4 B3 C4 Ab4 - | F4 - - . . | F4 E4 F4 Db5 - | C5 - G4 - . |
    Ab4 G4 F4 C5 - | Db5 - Bb4 Gb4 - | F4 - Db4 Bb3 - | C4 - E4 - .`,
  chords: 'Fm | Fm | Db | C | Fm | Gb | Bbm | C7',
};

const resolve: Strain = {
  melody: `
    Ab4 - Db5 F5 - | Eb5 - C5 - . | G4 - Bb4 Eb5 Db5 | C5 - - - . |
    F5 - Db5 Ab4 - | Bb4 - Db5 F5 - | G5 - - F5 - | E5 - - - .`,
  chords: 'Db | Ab | Eb | Fm | Db | Bbm | Csus | C',
};

const tread = backing(doubleBass, 'F2', 'r - - f -', -5);
const drums = backing(timpani, 'F2', 'r . . . . | . . . . f', -10);

/** Five-four in F minor. Plucked strings give way to struck pipes as the stone does. */
export const undercroft: Theme = {
  barSeconds: 2.6,
  room: VAULT,
  passages: [
    [descent, lead(clarinet), tread, backing(pizzicato, 'F3', '0 . 1 2 . 1 0 . 2 .')],
    [resolve, lead(horn, -1), tread, drums, backing(harp, 'Ab3', '0 1 2 3 2 1 2 3 4 3')],
    [
      descent,
      lead(vibraphone, 1),
      tread,
      drums,
      backing(organ, 'F3', 'c', -9),
      backing(anvil, 'F4', 'r . . f . . r . f .', -12),
    ],
  ],
};
