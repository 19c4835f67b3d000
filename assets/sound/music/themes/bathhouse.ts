import { doubleBass, flute, harp, marimba, vibraphone } from '../../synth/instruments';
import { backing, lead, type Strain, type Theme, VAULT } from '../score';

const steam: Strain = {
  melody: `
    Bb4 - - - - A4 Bb4 - - | G5 - Eb5 | C5 - - - - Bb4 C5 - - | Bb4 - . |
    D5 - - - - F5 D5 - - | Eb5 - G4 | Ab4 C5 Eb5 | D5 - .`,
  chords: 'Ebmaj7 | Cm7 | Abmaj7 | Bbsus | Gm7 | Cm7 | Fm7 | Bb7',
};

const ripples: Strain = {
  melody: `
    Eb5 - G5 | F5 - - - - Eb5 B4 - - | Bb4 - . | Ab4 Db5 F5 |
    Eb5 - - - - D5 C5 - - | A4 - C5 | Eb5 - C5 | Bb4 - .`,
  chords: 'Abmaj7 | Abm6 | Eb | Db | Cm7 | F7 | Abmaj7 | Bb7',
};

const water = backing(harp, 'G3', '0 1 2 3 4 3 2 1 .', -6);
const depth = backing(doubleBass, 'Eb2', 'r', -6);
const drips = backing(marimba, 'Eb5', '. . . . 2 . . . . | . . . . . . . 1 0', -14);

/** A barcarolle in E flat, in nine-eight, with dripping taps. */
export const bathhouse: Theme = {
  barSeconds: 2.7,
  room: VAULT,
  passages: [
    [steam, lead(vibraphone), water, depth],
    [ripples, lead(flute), water, depth, drips],
    [steam, lead(harp), backing(vibraphone, 'G3', 'c - .'), depth, drips],
  ],
};
