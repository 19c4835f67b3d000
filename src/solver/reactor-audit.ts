import type { Level } from '../formats/game';
import type { Findings } from './check';
import type { Task } from './task';
export function* auditReactor(_level: Level, _findings: Findings): Task<void> {}
