import { calliope, celesta, doubleBass, harp, musicBox, tuba } from '../synth/instruments';
import type { Effect } from './render';
import { blip, puff, rasp, scatter, tune, whistle, whoosh, wood } from './sources';

/** What passes between the castle's rooms. */
export const crossingEffects: Record<string, Effect> = {
  fall: {
    level: 'soft',
    seconds: 0.6,
    layers: [
      [0, 0.5, scatter(puff(900, 500, 0.06), 3, 0.12)],
      [0.02, 1, whistle(1100, 330, 0.5)],
    ],
  },
  'far-thud': {
    level: 'faint',
    seconds: 0.5,
    layers: [
      [0, 1, blip(170, 85, 0.2)],
      [0, 0.6, wood(190, 0.14)],
      [0.2, 0.35, wood(190, 0.1)],
    ],
  },
  'far-splash': {
    level: 'faint',
    seconds: 0.6,
    layers: [
      [0, 1, puff(800, 350, 0.3)],
      [0.08, 0.6, scatter(blip(300, 620, 0.08), 4, 0.35)],
    ],
  },
  'rope-taut': {
    level: 'soft',
    seconds: 0.55,
    layers: [
      [0, 0.6, rasp(60, 150, 0.16, 620)],
      [0.12, 1, tune(doubleBass, 'G3', 0.3)],
    ],
  },
  'rope-slack': {
    level: 'faint',
    seconds: 0.45,
    layers: [
      [0, 0.7, rasp(130, 50, 0.24, 520)],
      [0.2, 1, puff(420, 240, 0.14)],
    ],
  },
  ramp: {
    level: 'soft',
    seconds: 0.6,
    layers: [
      [0, 0.7, whoosh(700, 260, 0.5, 2)],
      [0, 1, scatter(wood(250, 0.07), 8, 0.45, 0.15)],
    ],
  },
  'set-down': {
    level: 'soft',
    seconds: 0.4,
    layers: [
      [0, 0.6, scatter(wood(290, 0.06), 3, 0.14, 0.15)],
      [0.15, 1, blip(190, 100, 0.16)],
      [0.15, 0.6, wood(230, 0.12)],
    ],
  },
  treasure: {
    level: 'bold',
    seconds: 1.9,
    layers: [
      [0, 0.6, tune(harp, 'C4 E4 G4 C5 E5 G5', 0.04)],
      [0.24, 1, tune(calliope, 'G4 F#4 G4 C5 - E5 - G5 - - -', 0.09)],
      [0.51, 0.5, tune(tuba, 'C3 - G2 - C3 - - -', 0.09)],
      [0.87, 0.4, tune(celesta, 'C5 E5 G5', 0.06)],
      [1.05, 0.35, tune(musicBox, 'C6', 0.5)],
    ],
  },
};
