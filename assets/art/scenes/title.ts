import type { Sheet } from '../kit';
import { eveningScene } from './landscape';
import { logo } from './logo';

export const title: Sheet = {
  logo,
  backdrop: { box: [0, 0, 1600, 1000], svg: eveningScene },
};
