import type { GameSolver } from '../game-solver';
import { roomFocus } from './focus';
import { generateRoom } from './generate';
import { auditRoom, auditStairs } from './house-rules';

export const castleSolver: GameSolver = {
  focus: roomFocus,
  audit: auditRoom,
  auditTogether: auditStairs,
  generate: generateRoom,
};
