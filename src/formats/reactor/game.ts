import { castle } from '../castle/game';
export const reactor = castle;
