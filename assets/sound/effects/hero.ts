import type { Effect } from './render';
import { blip, iron, puff, rasp, scatter, whistle, whoosh, wood } from './sources';

/** The strongman, and the things he shoves and hits. */
export const heroEffects: Record<string, Effect> = {
  step: {
    level: 'faint',
    seconds: 0.12,
    variants: 3,
    layers: [
      [0, 1, blip(210, 130, 0.09)],
      [0, 0.7, puff(800, 450, 0.08)],
      [0.03, 0.2, puff(1500, 1000, 0.05)],
    ],
  },
  turn: { level: 'faint', seconds: 0.12, variants: 2, layers: [[0, 1, whoosh(650, 1200, 0.1)]] },
  bump: {
    level: 'soft',
    seconds: 0.18,
    variants: 2,
    layers: [
      [0, 1, blip(180, 90, 0.18)],
      [0, 0.5, wood(210, 0.1)],
      [0, 0.3, puff(450, 250, 0.1)],
    ],
  },
  push: {
    level: 'soft',
    seconds: 0.24,
    variants: 3,
    layers: [
      [0, 0.6, wood(200, 0.1)],
      [0, 0.8, whoosh(420, 600, 0.21, 1.8)],
      [0.01, 0.35, rasp(55, 75, 0.18, 520)],
    ],
  },
  'push-heavy': {
    level: 'clear',
    seconds: 0.36,
    variants: 2,
    layers: [
      [0, 0.7, blip(130, 80, 0.25)],
      [0, 1, whoosh(210, 300, 0.33, 2)],
      [0.01, 0.7, rasp(32, 44, 0.3, 380)],
    ],
  },
  grab: {
    level: 'soft',
    seconds: 0.17,
    variants: 2,
    layers: [
      [0, 0.5, puff(900, 1300, 0.06)],
      [0, 0.6, wood(290, 0.08)],
      [0.04, 1, blip(280, 520, 0.12)],
    ],
  },
  release: {
    level: 'soft',
    seconds: 0.17,
    variants: 2,
    layers: [
      [0, 0.7, blip(460, 260, 0.11)],
      [0.05, 0.9, wood(220, 0.1)],
    ],
  },
  swing: {
    level: 'soft',
    seconds: 0.28,
    variants: 3,
    layers: [
      [0, 1, whoosh(320, 1400, 0.2, 2.4)],
      [0.09, 0.6, whoosh(1100, 450, 0.17, 2)],
    ],
  },
  land: {
    level: 'clear',
    seconds: 0.24,
    variants: 2,
    layers: [
      [0, 1, blip(170, 80, 0.22)],
      [0, 0.9, wood(185, 0.18)],
      [0, 0.3, puff(800, 300, 0.14)],
      [0.08, 0.2, wood(230, 0.08)],
    ],
  },
  knock: {
    level: 'clear',
    seconds: 0.2,
    variants: 3,
    layers: [
      [0, 1, wood(370, 0.18)],
      [0, 0.5, blip(230, 140, 0.1)],
      [0, 0.25, puff(1400, 900, 0.04)],
    ],
  },
  clang: {
    level: 'clear',
    seconds: 0.42,
    variants: 2,
    layers: [
      [0, 1, iron(330, 0.6)],
      [0, 0.4, iron(337, 0.5)],
      [0, 0.7, blip(190, 110, 0.12)],
    ],
  },
  smash: {
    level: 'bold',
    seconds: 0.48,
    variants: 2,
    layers: [
      [0, 1, blip(180, 80, 0.22)],
      [0, 0.8, puff(1700, 500, 0.28, 0.8)],
      [0, 0.7, wood(250, 0.18)],
      [0.03, 0.7, scatter(wood(680, 0.08), 9, 0.33, 0.7)],
    ],
  },
  splash: {
    level: 'clear',
    seconds: 0.42,
    variants: 2,
    layers: [
      [0, 0.8, blip(260, 520, 0.12)],
      [0.01, 0.7, puff(1900, 900, 0.38, 0.9)],
      [0.08, 0.4, scatter(blip(750, 1400, 0.07), 5, 0.26)],
    ],
  },
  sink: {
    level: 'clear',
    seconds: 0.7,
    layers: [
      [0, 1, blip(130, 330, 0.24)],
      [0, 0.55, puff(1200, 300, 0.5)],
      [0.18, 0.6, scatter(blip(260, 560, 0.11), 6, 0.42)],
    ],
  },
  eat: {
    level: 'soft',
    seconds: 0.55,
    layers: [
      [0, 1, scatter(puff(1400, 700, 0.09), 3, 0.3, 0.2)],
      [0, 0.4, scatter(blip(240, 170, 0.08), 3, 0.3, 0.1)],
      [0.34, 0.8, blip(200, 460, 0.16)],
    ],
  },
  quack: {
    level: 'soft',
    seconds: 0.24,
    variants: 2,
    layers: [
      [0, 1, rasp(290, 205, 0.18, 1050, 0.1)],
      [0, 0.4, rasp(290, 205, 0.16, 2100, 0.1)],
      [0, 0.1, whistle(290, 205, 0.18)],
    ],
  },
};
