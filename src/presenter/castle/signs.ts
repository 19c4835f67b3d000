import type { Container } from 'pixi.js';
import type { Facing, Point } from '../../sim/grid';
import { nodeAt, offsetOf } from '../kit';
import type { CastleKit } from './kit';

const BOARD_WIDTH = 96;
const PADDING = 16;
const ARROW_WIDTH = 24;
const LONGEST_WORDS = 130;

/** The angle of a way, for a sprite that is drawn pointing right. */
export function angleOf(way: Facing) {
  const [across, down] = offsetOf(way);
  return Math.atan2(down, across);
}

/** A little board, centred on a spot, that names a place and points to it. */
export function sign(kit: CastleKit, parent: Container, at: Point, words = '?', way?: Facing) {
  const node = nodeAt(parent, at);
  const board = kit.draw(node, 'sign');
  const text = kit.write(node, words, LONGEST_WORDS);
  const arrowWidth = way ? ARROW_WIDTH : 0;
  board.scale.x = Math.max(0.6, (text.width + arrowWidth + PADDING) / BOARD_WIDTH);
  text.x = arrowWidth / 2;
  if (way) kit.draw(node, 'sign-arrow', -text.width / 2 - 1).rotation = angleOf(way);
  return node;
}
