import type { Sheet } from '../kit';
import { sized } from './draw';
import { eveningScene } from './landscape';
import { logo } from './logo';
import { hoisting } from './strongman';

export const title: Sheet = {
  logo,
  backdrop: { box: [0, 0, 1600, 1000], svg: eveningScene },
  hero: { box: [0, 0, 400, 400], svg: sized(200, 366, 1.61, hoisting('title-hero')) },
};
