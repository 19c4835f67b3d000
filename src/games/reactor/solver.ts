import type { GameSolver } from '../game-solver';
import { reactorFocus } from './focus';
import { auditReactor } from './house-rules';

export const reactorSolver: GameSolver = { focus: reactorFocus, audit: auditReactor, positionCost: 4 };
