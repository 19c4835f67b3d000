import { calliope, marimba, tuba, vibraphone } from '../synth/instruments';
import { reactorEffects } from './reactor';
import type { Effect } from './render';
import { blip, iron, motor, puff, rasp, scatter, tune, whistle, whoosh, wood } from './sources';

const { 'robot-step': step, refuse, arc, zap } = reactorEffects;

/** The robot, arcs and the tower. The robot sounds as it does in the reactor. */
export const climbEffects: Record<string, Effect> = {
  'robot-step': step,
  refuse,
  arc,
  zap,
  whoa: {
    level: 'faint',
    seconds: 0.3,
    variants: 2,
    layers: [
      [0, 1, motor(330, 700, 0.14)],
      [0.12, 0.7, whistle(760, 560, 0.14)],
    ],
  },
  steer: {
    level: 'faint',
    seconds: 0.25,
    layers: [
      [0, 0.5, wood(700, 0.04)],
      [0.02, 1, tune(marimba, 'E5 A5', 0.06)],
    ],
  },
  plug: {
    level: 'soft',
    seconds: 0.55,
    layers: [
      [0, 0.8, iron(620, 0.07)],
      [0.03, 0.6, motor(150, 330, 0.22)],
      [0.14, 1, tune(vibraphone, 'A4 E5', 0.06)],
    ],
  },
  unplug: {
    level: 'soft',
    seconds: 0.35,
    layers: [
      [0, 1, blip(300, 620, 0.06)],
      [0.03, 0.6, motor(330, 110, 0.26)],
    ],
  },
  wait: {
    level: 'soft',
    seconds: 0.6,
    layers: [
      [0, 1, whistle(620, 930, 0.16)],
      [0.2, 1, whistle(780, 620, 0.26)],
    ],
  },
  'tower-heave': {
    level: 'bold',
    seconds: 2.2,
    layers: [
      [0, 0.9, whoosh(90, 220, 1.1, 1.5)],
      [0, 0.5, rasp(22, 60, 0.8, 300, 0.8)],
      [0.1, 0.5, scatter(wood(210, 0.08), 9, 0.6, 0.6)],
      [0.66, 1, blip(150, 60, 0.5)],
      [0.66, 0.7, puff(1200, 200, 0.6, 0.8)],
      [0.8, 0.35, scatter(wood(420, 0.06), 10, 0.9, 0.7)],
      [0.75, 0.6, tune(tuba, 'C3 G2 C3 - - -', 0.14)],
      [0.75, 0.5, tune(calliope, 'G4 F#4 G4 E5 - - -', 0.11)],
    ],
  },
  'tower-move': {
    level: 'soft',
    seconds: 0.5,
    variants: 2,
    layers: [
      [0, 0.6, rasp(28, 40, 0.26, 280, 0.7)],
      [0.2, 1, blip(130, 70, 0.24)],
      [0.24, 0.25, scatter(wood(480, 0.04), 3, 0.16)],
    ],
  },
  'tower-thud': {
    level: 'bold',
    seconds: 1,
    layers: [
      [0, 1, blip(140, 55, 0.6)],
      [0, 0.8, puff(600, 120, 0.7, 0.8)],
      [0, 0.5, wood(150, 0.25)],
      [0.12, 0.3, scatter(wood(380, 0.06), 7, 0.55, 0.7)],
    ],
  },
};
