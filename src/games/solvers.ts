import type { GameName } from '../sim/game-names';
import { castleSolver } from './castle/solver';
import type { GameSolver } from './game-solver';

const SOLVERS: Record<GameName, () => Promise<GameSolver>> = {
  castle: async () => castleSolver,
  classic: async () => (await import('./classic/solver')).classicSolver,
  reactor: async () => (await import('./reactor/solver')).reactorSolver,
};

export const loadSolver = (name: GameName) => SOLVERS[name]();
