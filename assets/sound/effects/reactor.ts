import { bell, celesta, marimba, organ, vibraphone } from '../synth/instruments';
import type { Effect } from './render';
import { blip, iron, motor, puff, rasp, scatter, tune, whistle, whoosh, wood } from './sources';

/** Steel, steam and current, with the same soft edges as the castle. */
export const reactorEffects: Record<string, Effect> = {
  'robot-step': {
    level: 'faint',
    seconds: 0.16,
    variants: 3,
    layers: [
      [0, 0.4, motor(240, 330, 0.09)],
      [0, 0.5, iron(520, 0.05)],
      [0.06, 1, blip(200, 130, 0.08)],
      [0.06, 0.4, iron(390, 0.08)],
    ],
  },
  refuse: {
    level: 'soft',
    seconds: 0.28,
    layers: [
      [0, 1, motor(196, 190, 0.09)],
      [0.11, 1, motor(156, 147, 0.13)],
    ],
  },
  pulse: {
    level: 'soft',
    seconds: 0.5,
    variants: 2,
    layers: [
      [0, 1, blip(150, 95, 0.35)],
      [0, 0.45, motor(196, 196, 0.35)],
      [0.02, 0.25, whoosh(350, 900, 0.35, 4)],
    ],
  },
  valve: {
    level: 'soft',
    seconds: 0.45,
    variants: 2,
    layers: [
      [0, 0.7, rasp(110, 190, 0.24, 950, 0.15)],
      [0, 0.5, scatter(iron(700, 0.06), 4, 0.24, 0.08)],
      [0.25, 1, iron(310, 0.2)],
    ],
  },
  switch: {
    level: 'soft',
    seconds: 0.16,
    variants: 2,
    layers: [
      [0, 0.6, iron(1100, 0.04)],
      [0.04, 1, wood(440, 0.09)],
    ],
  },
  door: {
    level: 'soft',
    seconds: 0.55,
    layers: [
      [0, 0.6, puff(2400, 1100, 0.3)],
      [0.02, 0.5, motor(130, 200, 0.36)],
      [0.34, 1, blip(170, 95, 0.16)],
      [0.34, 0.4, iron(280, 0.16)],
    ],
  },
  terminal: {
    level: 'soft',
    seconds: 0.45,
    variants: 2,
    layers: [
      [0, 0.6, scatter(wood(950, 0.03), 4, 0.16, 0.2)],
      [0.1, 1, tune(marimba, 'A5 E5 B5', 0.06)],
    ],
  },
  supply: {
    level: 'clear',
    seconds: 0.6,
    layers: [
      [0, 0.7, iron(420, 0.14)],
      [0, 0.6, blip(250, 500, 0.12)],
      [0.08, 1, tune(vibraphone, 'E5 A5', 0.08)],
    ],
  },
  repair: {
    level: 'clear',
    seconds: 0.8,
    layers: [
      [0, 0.8, scatter(iron(980, 0.05), 7, 0.28, 0.05)],
      [0.3, 0.8, iron(440, 0.3)],
      [0.36, 0.8, tune(vibraphone, 'A4 E5', 0.07)],
    ],
  },
  remedy: {
    level: 'clear',
    seconds: 0.85,
    layers: [
      [0, 0.7, scatter(blip(500, 1000, 0.08), 5, 0.25)],
      [0.12, 1, tune(celesta, 'A4 C#5 E5 A5', 0.07)],
    ],
  },
  shield: {
    level: 'clear',
    seconds: 0.75,
    layers: [
      [0, 0.7, motor(165, 330, 0.35)],
      [0.1, 0.25, whoosh(900, 2400, 0.45, 6)],
      [0.18, 1, tune(vibraphone, 'E5 B5', 0.03)],
    ],
  },
  leak: {
    level: 'soft',
    seconds: 0.55,
    variants: 2,
    layers: [
      [0, 1, scatter(blip(520, 1150, 0.09), 3, 0.4)],
      [0, 0.22, whoosh(2600, 2000, 0.5, 2)],
    ],
  },
  spray: {
    level: 'soft',
    seconds: 0.5,
    variants: 2,
    layers: [
      [0, 1, whoosh(2300, 1500, 0.45)],
      [0, 0.5, puff(1200, 2000, 0.12)],
      [0.1, 0.4, scatter(blip(900, 1500, 0.04), 7, 0.3)],
    ],
  },
  steam: {
    level: 'soft',
    seconds: 0.7,
    variants: 2,
    layers: [
      [0, 1, puff(1400, 3000, 0.5)],
      [0.02, 0.6, whoosh(2400, 3200, 0.62, 1.8)],
    ],
  },
  ignite: {
    level: 'clear',
    seconds: 0.65,
    variants: 2,
    layers: [
      [0, 1, whoosh(170, 620, 0.3)],
      [0.08, 0.7, puff(700, 260, 0.55, 0.8)],
      [0.14, 0.3, scatter(puff(2200, 1800, 0.015), 9, 0.4)],
    ],
  },
  arc: {
    level: 'soft',
    seconds: 0.36,
    variants: 2,
    layers: [
      [0, 1, rasp(100, 120, 0.3, 1500, 0.9)],
      [0, 0.3, motor(100, 100, 0.3)],
      [0, 0.7, scatter(puff(2800, 2000, 0.02), 6, 0.25)],
    ],
  },
  'power-up': {
    level: 'clear',
    seconds: 1,
    layers: [
      [0, 1, motor(70, 330, 0.7)],
      [0, 0.5, wood(260, 0.1)],
      [0.48, 0.8, tune(vibraphone, 'A4 E5', 0.06)],
    ],
  },
  'power-down': {
    level: 'clear',
    seconds: 0.95,
    layers: [
      [0, 0.8, iron(240, 0.25)],
      [0, 1, motor(330, 60, 0.85)],
    ],
  },
  ready: { level: 'clear', seconds: 0.9, layers: [[0, 1, tune(vibraphone, 'E5 D#5 E5 C#6', 0.09)]] },
  alarm: {
    level: 'clear',
    seconds: 0.95,
    layers: [
      [0, 1, tune(organ, 'E5 C5 E5 C5', 0.17)],
      [0, 0.4, tune(marimba, 'E4 . E4', 0.17)],
    ],
  },
  zap: {
    level: 'clear',
    seconds: 0.34,
    variants: 2,
    layers: [
      [0, 0.8, blip(1500, 170, 0.24)],
      [0, 1, rasp(170, 70, 0.22, 1700, 0.8)],
      [0, 0.5, puff(2800, 900, 0.12)],
    ],
  },
  meltdown: {
    level: 'bold',
    seconds: 2,
    layers: [
      [0, 1, blip(150, 55, 1.1)],
      [0, 0.9, puff(900, 130, 1.9, 0.8)],
      [0.1, 0.4, motor(260, 55, 1.7)],
      [0.2, 0.35, scatter(iron(240, 0.35), 7, 1.2, 0.7)],
      [0, 0.4, tune(bell, 'A3', 1)],
    ],
  },
  activate: {
    level: 'bold',
    seconds: 2.2,
    layers: [
      [0, 0.5, motor(55, 220, 0.8)],
      [0.1, 0.15, whistle(220, 880, 0.6)],
      [0.4, 1, tune(vibraphone, 'E5 D#5 E5 C#6 - B5 A5', 0.11)],
      [0.73, 0.4, tune(organ, 'E3 A3 - -', 0.33)],
      [1.06, 0.3, tune(organ, 'C#4', 0.7)],
    ],
  },
};
