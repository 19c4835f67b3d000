import { easeBackOut, easeQuadOut } from 'd3-ease';
import { Container } from 'pixi.js';
import type { Sheet } from '../art';
import type { Motion } from '../motion';

const PUFF_SPACING = 52;

/** Springs a piece up from the ground in a cloud of dust, as wide as the piece itself. */
export function popIn(piece: Container, sheet: Sheet, motion: Motion, duration: number) {
  const { width } = piece.getLocalBounds();
  const count = Math.ceil(width / PUFF_SPACING);
  const dust = new Container({ x: piece.x, y: piece.y, zIndex: piece.zIndex + 1 });
  const puffs = Array.from({ length: count }, () => dust.addChild(sheet.sprite('puff')));
  piece.parent?.addChild(dust);

  motion.run({
    duration,
    ease: easeBackOut,
    update: (grown) => {
      if (!piece.destroyed) piece.scale.set(1 + (1 - grown) * 0.1, grown);
    },
  });
  motion.run({
    duration: duration * 1.6,
    ease: easeQuadOut,
    update: (spread) => {
      puffs.forEach((puff, index) => {
        const across = ((index + 0.5) / count - 0.5) * width;
        puff.position.set(across * (0.6 + spread * 0.4), -8 - spread * (10 + ((index * 37) % 70)));
        puff.scale.set((1.4 - (index % 3) * 0.3) * Math.min(1, (1 - spread) * 2.5));
      });
    },
    done: () => dust.destroy({ children: true }),
  });
}
