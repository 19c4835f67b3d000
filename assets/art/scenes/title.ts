import { BARON_POSES, baron } from '../cast/baron';
import { PELL_POSES, pell } from '../cast/pell';
import type { Sheet } from '../kit';
import { flipped, sized } from './draw';
import { eveningScene } from './landscape';
import { logo } from './logo';
import { hoisting } from './strongman';

export const title: Sheet = {
  logo,
  backdrop: { box: [0, 0, 1600, 1000], svg: eveningScene },
  hero: { box: [0, 0, 400, 400], svg: sized(200, 366, 1.61, hoisting('title-hero')) },
  hosts: {
    box: [0, 0, 400, 400],
    svg: flipped(sized(196, 216, 1.7, baron(BARON_POSES.delighted)) + sized(44, 216, 1.7, pell(PELL_POSES.brisk)), 400),
  },
};
