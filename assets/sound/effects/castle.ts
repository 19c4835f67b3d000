import { bell, celesta, harp, marimba, musicalSaw, musicBox } from '../synth/instruments';
import type { Effect } from './render';
import { blip, iron, puff, rasp, scatter, tune, whistle, whoosh, wood } from './sources';

/** The castle's mechanisms, treasures and residents. */
export const castleEffects: Record<string, Effect> = {
  combine: {
    level: 'clear',
    seconds: 0.75,
    layers: [
      [0, 0.35, whoosh(500, 2200, 0.16, 3)],
      [0.08, 0.6, blip(260, 520, 0.14)],
      [0.09, 1, tune(celesta, 'G4 D5 G5 B5', 0.045)],
    ],
  },
  'plate-down': {
    level: 'soft',
    seconds: 0.22,
    layers: [
      [0, 0.5, wood(620, 0.05)],
      [0.045, 1, wood(260, 0.13)],
      [0.045, 0.5, tune(marimba, 'G4', 0.1)],
    ],
  },
  'plate-up': {
    level: 'soft',
    seconds: 0.22,
    layers: [
      [0, 0.7, wood(280, 0.07)],
      [0.05, 0.7, wood(560, 0.08)],
      [0.05, 0.4, tune(marimba, 'D4', 0.1)],
    ],
  },
  'gate-open': {
    level: 'soft',
    seconds: 0.55,
    layers: [
      [0, 0.7, scatter(iron(760, 0.08), 8, 0.36, 0.12)],
      [0, 0.6, whoosh(240, 560, 0.42, 2)],
      [0.37, 0.7, wood(330, 0.14)],
    ],
  },
  'gate-close': {
    level: 'soft',
    seconds: 0.5,
    layers: [
      [0, 0.4, scatter(iron(640, 0.07), 5, 0.18, 0.12)],
      [0, 0.4, whoosh(520, 240, 0.22, 2)],
      [0.19, 1, blip(160, 80, 0.22)],
      [0.19, 0.7, iron(205, 0.35)],
    ],
  },
  unlock: {
    level: 'clear',
    seconds: 0.65,
    layers: [
      [0, 0.5, iron(1250, 0.07)],
      [0.08, 0.8, iron(840, 0.14)],
      [0.08, 0.8, wood(310, 0.12)],
      [0.17, 0.45, rasp(85, 170, 0.36, 780, 0.15)],
      [0.16, 0.4, tune(celesta, 'G5', 0.2)],
    ],
  },
  secret: {
    level: 'clear',
    seconds: 1.2,
    layers: [
      [0, 0.4, whoosh(190, 320, 0.5, 2)],
      [0.05, 1, tune(harp, 'D4 F#4 G#4 C5 D5', 0.07)],
      [0.42, 0.7, tune(musicBox, 'G5 F#5 G5 E6', 0.09)],
    ],
  },
  coin: {
    level: 'soft',
    seconds: 0.4,
    variants: 2,
    layers: [
      [0, 0.6, iron(1850, 0.16)],
      [0.06, 1, iron(2090, 0.5)],
    ],
  },
  cook: {
    level: 'clear',
    seconds: 0.85,
    layers: [
      [0, 1, scatter(blip(280, 640, 0.1), 9, 0.45, 0.6)],
      [0.05, 0.2, whoosh(2000, 3200, 0.55)],
      [0.4, 0.7, tune(celesta, 'E5 A5', 0.08)],
    ],
  },
  bell: { level: 'clear', seconds: 1.3, layers: [[0, 1, tune(bell, 'G5', 1)]] },
  ghost: {
    level: 'soft',
    seconds: 0.85,
    layers: [
      [0, 1, tune(musicalSaw, 'C5 G#4 -', 0.16)],
      [0, 0.3, whistle(520, 700, 0.5)],
      [0, 0.4, whoosh(1100, 500, 0.75, 4)],
    ],
  },
  read: {
    level: 'faint',
    seconds: 0.32,
    layers: [
      [0, 0.8, whoosh(1500, 2800, 0.13)],
      [0.11, 1, scatter(puff(2100, 1500, 0.07), 3, 0.14)],
    ],
  },
  goal: {
    level: 'clear',
    seconds: 0.5,
    layers: [
      [0, 1, tune(marimba, 'G4 C5', 0.07)],
      [0.07, 0.45, tune(celesta, 'E5', 0.2)],
    ],
  },
  stairs: {
    level: 'soft',
    seconds: 0.7,
    layers: [
      [0, 1, tune(marimba, 'C5 G4 E4 C4', 0.11)],
      [0, 0.6, scatter(puff(700, 350, 0.08), 4, 0.44, 0.1)],
    ],
  },
};
