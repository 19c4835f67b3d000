import { calliope, celesta, clarinet, guitar, harp, marimba, musicBox, tuba } from '../synth/instruments';
import type { Effect } from './render';
import { blip, puff, scatter, tune, whistle, whoosh, wood } from './sources';

/** Menus, undo, verdicts and the camp. */
export const interfaceEffects: Record<string, Effect> = {
  win: {
    level: 'bold',
    seconds: 1.7,
    layers: [
      [0, 1, tune(calliope, 'G4 F#4 G4 E5 - D5 C5 - - -', 0.11)],
      [0.33, 0.6, tune(tuba, 'G2 - . C3 - - -', 0.11)],
      [0.66, 0.6, tune(harp, 'C4 E4 G4 C5 E5 G5', 0.035)],
      [0.88, 0.35, tune(musicBox, 'C6', 0.5)],
    ],
  },
  undo: {
    level: 'faint',
    seconds: 0.13,
    variants: 2,
    layers: [
      [0, 1, whistle(560, 370, 0.1)],
      [0, 0.4, whoosh(1400, 700, 0.1)],
    ],
  },
  redo: {
    level: 'faint',
    seconds: 0.13,
    variants: 2,
    layers: [
      [0, 1, whistle(370, 560, 0.1)],
      [0, 0.4, whoosh(700, 1400, 0.1)],
    ],
  },
  restart: {
    level: 'soft',
    seconds: 0.6,
    layers: [
      [0, 1, tune(harp, 'A5 G5 E5 D5 C5 G4', 0.04)],
      [0, 0.35, whoosh(1800, 400, 0.35)],
    ],
  },
  hint: { level: 'soft', seconds: 0.7, layers: [[0, 1, tune(celesta, 'E5 G5 D6', 0.09)]] },
  lost: {
    level: 'soft',
    seconds: 0.85,
    layers: [
      [0, 1, tune(clarinet, 'Eb4 D4 Db4 - -', 0.14)],
      [0.28, 0.5, tune(tuba, 'G2', 0.4)],
    ],
  },
  click: {
    level: 'faint',
    seconds: 0.09,
    variants: 2,
    layers: [
      [0, 1, wood(720, 0.06)],
      [0, 0.5, blip(420, 520, 0.06)],
    ],
  },
  chore: {
    level: 'soft',
    seconds: 0.42,
    variants: 2,
    layers: [
      [0, 0.5, puff(1300, 700, 0.1)],
      [0, 0.7, wood(330, 0.1)],
      [0.06, 1, tune(guitar, 'D4 G4', 0.08)],
    ],
  },
  build: {
    level: 'clear',
    seconds: 0.9,
    layers: [
      [0, 1, scatter(wood(310, 0.13), 3, 0.39, 0.06)],
      [0.4, 0.8, tune(marimba, 'C5 E5 G5', 0.05)],
    ],
  },
};
