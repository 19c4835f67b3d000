import type { Script } from '../../../../presenter/story/script';
import type { SceneName } from '../reached';
import * as climb from './climb';
import * as endings from './endings';
import * as lowerFloors from './lower-floors';
import * as upperFloors from './upper-floors';

export const SCRIPTS: Record<SceneName, Script> = { ...upperFloors, ...lowerFloors, ...climb, ...endings };
