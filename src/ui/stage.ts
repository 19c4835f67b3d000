import { loadOnce } from '../presenter/sheets';
import type { Stage } from '../presenter/stage';

const createStage = loadOnce(async () => new (await import('../presenter/stage')).Stage());

/** The one canvas, which moves from screen to screen. */
export const sharedStage = (): Promise<Stage> => createStage('stage');
