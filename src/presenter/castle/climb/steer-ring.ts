import type { Container } from 'pixi.js';
import { type Kit, MIDDLE } from '../../kit';

/** The ring round the feet of whoever is steered. */
export const ringUnder = (kit: Kit, figure: Container) =>
  figure.addChildAt(kit.draw(figure, 'steer-ring', MIDDLE, 84), 0);
